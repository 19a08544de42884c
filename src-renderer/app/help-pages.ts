import { openingId } from '#shared/engine/play';
import type { Records } from '#shared/records/records';
import { SCORED_ID } from '#shared/rules/games';
import type { Route } from '../navigation/routes';

/** The manual's page for each place. The first that fits is taken. */
export const HELP: readonly [place: RegExp, page: string][] = [
  [/^collection\/(paints|recipes)/, 'paints'],
  [/^collection\/(projects|sessions|shopping)/, 'projects'],
  [/^collection\/photos/, 'photos'],
  [/^collection/, 'collection'],
  [/^armies\/.+\/record/, 'campaigns'],
  [/^armies\/built/, 'building'],
  [/^armies\/imported/, 'rosters'],
  [/^armies/, 'armies'],
  [/^play\/.+\/report/, 'reports'],
  [/^play\/(results|players)/, 'results'],
  [/^play\/(missions|scored)/, 'score-sheet'],
  [/^play\/scenarios/, 'scenarios'],
  [/^play\/virtual/, 'table'],
  [/^play/, 'playing'],
  [/^print/, 'printing'],
  [/^events\/campaign/, 'campaigns'],
  [/^events/, 'events'],
  [/^lab\/(matchups|loadouts)/, 'attacks'],
  [/^lab/, 'lab'],
  [/^rules\/(new|.+\/edit)/, 'home-made-rules'],
  [/^rules\/data/, 'game-data'],
  [/^rules\/solo/, 'solo'],
  [/^rules/, 'house-rules'],
  [/^settings\/backups/, 'backups'],
  [/^settings/, 'settings'],
  [/^/, 'README'],
];

/** Armies and games of different sorts share a route, so the sort stands in for the id. */
function sortOf(id: string, records: Records): string | undefined {
  const [army, game] = [records.get('army', id), records.get('game', id)];
  if (army) return army.list ? 'built' : army.roster && 'imported';
  if (game?.ruleSet === SCORED_ID) return 'scored';
  return game && records.get('opening', openingId(id))?.setup.scenario.table ? 'virtual' : undefined;
}

export function helpFor({ screen, path: [id = '', ...rest] }: Route, records: Records): string {
  const place = [screen, sortOf(id, records) ?? id, ...rest].join('/');
  return HELP.find(([pattern]) => pattern.test(place))![1];
}
