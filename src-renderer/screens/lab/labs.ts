import type { Records } from '#shared/records/records';
import type { GameScreens, GameViews } from '../../parts/game-views';

type Lab = NonNullable<GameViews['lab']> & { id: string; name: string };

/** The games that have a part of the Lab. */
export function labsOf({ games }: Records, { views }: GameScreens): Lab[] {
  return games.shipped.flatMap(({ id, name }) => (views[id]?.lab ? { id, name, ...views[id].lab } : []));
}

/** The part of the Lab for every game whose attacks are read from datasheets. */
export const DATASHEETS = 'Datasheets';

export const DATASHEET_STUDIES = [
  { id: 'matchups', label: 'Unit against unit' },
  { id: 'loadouts', label: 'Two loadouts' },
];
