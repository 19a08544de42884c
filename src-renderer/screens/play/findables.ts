import { isOnlyWatched } from '#shared/events/follow';
import type { Records } from '#shared/records/records';
import { isPlayable, ruleSetIn, ruleSetsIn } from '#shared/rules/rule-sets';
import { resultInWords } from '#shared/tracker/stored-games';
import type { Findable } from '../../navigation/findable';
import { href } from '../../navigation/routes';
import { botLink, type GameScreens } from '../../parts/game-views';

export function findables(records: Records, screens: GameScreens): Findable[] {
  const starts = ruleSetsIn(records)
    .filter(isPlayable)
    .map(({ id, name }) => ({
      sort: 'Play',
      title: `New game: ${name}`,
      to: href('play/new', { ruleSet: id }),
    }));
  const games = records
    .all('game')
    .filter((game) => game.result || !isOnlyWatched(game, records))
    .toReversed()
    .map((game) => ({
      sort: 'Game',
      title: game.name,
      detail: `${ruleSetIn(records, game.ruleSet).name} · ${resultInWords(game) ?? 'in play'}`,
      to: href(`play/${game.id}`),
    }));
  return [...starts, { sort: 'Play', title: 'Play against a bot', to: botLink(screens) }, ...games];
}
