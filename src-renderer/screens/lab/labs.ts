import type { Records } from '#shared/records/records';
import { gamesOffered } from '#shared/rules/picked';
import { CALCULATOR } from '../../navigation/links/lab';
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

interface LabPart {
  id: string;
  name: string;
  studies: readonly { id: string; label: string }[];
}

/** The parts of the games that are offered, and the `present` one in any case. The calculator is for all. */
export function partsOffered(records: Records, screens: GameScreens, present?: string): LabPart[] {
  const isOffered = gamesOffered(records);
  const hasDatasheets = present === DATASHEETS || records.games.attacks.some(({ id }) => isOffered(id));
  return [
    ...labsOf(records, screens).filter(({ id }) => id === present || isOffered(id)),
    ...(hasDatasheets ? [{ id: DATASHEETS, name: DATASHEETS, studies: DATASHEET_STUDIES }] : []),
    { id: CALCULATOR, name: 'Calculator', studies: [{ id: CALCULATOR, label: 'Calculator' }] },
  ];
}
