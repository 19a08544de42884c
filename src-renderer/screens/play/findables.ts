import { nameOf } from '#shared/base/names';
import { isOnlyWatched } from '#shared/events/follow';
import type { Records } from '#shared/records/records';
import { SCORED_ID } from '#shared/rules/games';
import { ruleSetsOffered } from '#shared/rules/picked';
import { isPlayable, ruleSetIn } from '#shared/rules/rule-sets';
import { missionsIn } from '#shared/tracker/missions/missions';
import { resultInWords } from '#shared/tracker/stored-games';
import type { Findable } from '../../navigation/findable';
import { href } from '../../navigation/routes';
import { botLink, type GameScreens } from '../../parts/game-views';

export function findables(records: Records, screens: GameScreens): Findable[] {
  const starts = ruleSetsOffered(records)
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
  const reports = records
    .all('report')
    .filter(({ gameId }) => !records.get('game', gameId)?.deletedAt)
    .map((report) => ({
      sort: 'Battle report',
      title: nameOf(report),
      to: href(`play/${report.gameId}/report`),
    }));
  const scoring = [
    {
      sort: 'Play',
      title: 'Keep score',
      detail: 'Score sheet and chess clock',
      to: href('play/new', { ruleSet: SCORED_ID }),
    },
    ...missionsIn(records).map((mission) => ({
      sort: 'Mission',
      title: nameOf(mission),
      to: href(`play/missions/${mission.id}`),
    })),
  ];
  const againstBot = botLink(screens, records);
  return [
    ...starts,
    ...scoring,
    ...(againstBot ? [{ sort: 'Play', title: 'Play against a bot', to: againstBot }] : []),
    ...games,
    ...reports,
  ];
}
