import { BOT_NAMES } from '#shared/games/skirmash/bots/decide';
import type { Player } from '#shared/games/skirmash/table/setting';

export function describePlayer(player: Player): { name: string; blurb: string } {
  if (player === 'person') return { name: 'A person', blurb: 'Plays at this screen.' };
  return { ...BOT_NAMES[player], name: `${BOT_NAMES[player].name} bot` };
}
