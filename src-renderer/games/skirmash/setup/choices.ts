import { z } from 'zod';
import { playersSchema, type Player, type TableSetting } from '#shared/games/skirmash/table/setting';
import type { Setting } from '#shared/records/settings';
import { SAMPLE_LAYOUTS } from '#shared/table/layouts/samples';

type Choices = { virtual: boolean; players: [Player, Player] };

/** How SKIRMASH was last played. */
export const TABLE_CHOICES: Setting<Choices> = {
  id: 'skirmash-table',
  schema: z.object({ virtual: z.boolean(), players: playersSchema }),
  initial: { virtual: false, players: ['person', 'greedy'] },
};

/** For a link that asks for a game against a bot: the players last chosen, if they were a person and a bot. */
export function againstABot({ players }: Choices): Choices {
  const mixed = players.filter((each) => each === 'person').length === 1;
  return { virtual: true, players: mixed ? players : TABLE_CHOICES.initial.players };
}

/** Our first layout, with both sides deployed automatically. */
export const BETWEEN_PEOPLE: TableSetting = {
  board: SAMPLE_LAYOUTS[0]!.board,
  places: {},
  players: ['person', 'person'],
};
