import { InputError } from '#shared/base/input-error';
import { MOST, type MISSION_PARTS } from '#shared/engine/sheet/mission';
import { readNumber } from '../../../ui/fields/typed-number';

export type PartField = { key: string; label: string } & (
  | { is: 'name' | 'text' | 'cap' | 'tick' | 'awards' | 'phases' }
  | { is: 'prose'; rows: number; most: number }
  | { is: 'number'; min: number; max: number }
  | { is: 'pick'; choices: [id: string, label: string][] }
);

const NAME: PartField = { key: 'name', label: 'Name', is: 'name' };
const POINTS: PartField = {
  key: 'points',
  label: 'Points',
  is: 'number',
  min: -MOST.points,
  max: MOST.points,
};
const CAPS: PartField[] = [
  { key: 'roundCap', label: 'Most in a round', is: 'cap' },
  { key: 'cap', label: 'Most in all', is: 'cap' },
];

export const MISSION_FIELDS: PartField[][] = [
  [NAME, { key: 'text', label: 'What it is about', is: 'text' }],
  [
    { key: 'rounds', label: 'Rounds', is: 'number', min: 1, max: MOST.rounds },
    ...CAPS,
    { key: 'phases', label: 'Phases, with commas between', is: 'phases' },
  ],
  [{ key: 'sharedTurn', label: 'The players share one turn in each round', is: 'tick' }],
];

export const LISTS: {
  list: keyof typeof MISSION_PARTS;
  title: string;
  noun: string;
  most: number;
  fields: PartField[];
}[] = [
  {
    list: 'lines',
    title: 'Scoring lines',
    noun: 'line',
    most: MOST.parts,
    fields: [
      NAME,
      ...CAPS,
      { key: 'awards', label: 'Buttons', is: 'awards' },
      { key: 'chosen', label: 'Each player names it', is: 'tick' },
    ],
  },
  {
    list: 'bonuses',
    title: 'Bonuses, outside the caps',
    noun: 'bonus',
    most: MOST.parts,
    fields: [NAME, POINTS],
  },
  {
    list: 'resources',
    title: 'Resources',
    noun: 'resource',
    most: MOST.parts,
    fields: [
      NAME,
      { key: 'initial', label: 'To start', is: 'number', min: 0, max: MOST.points },
      { key: 'gain', label: 'Gain', is: 'number', min: 0, max: MOST.points },
      {
        key: 'when',
        label: 'When',
        is: 'pick',
        choices: [
          ['turn', 'Every turn'],
          ['own-turn', 'Your own turn'],
          ['round', 'Each round'],
        ],
      },
      { key: 'resets', label: 'Starts again each round', is: 'tick' },
    ],
  },
  {
    list: 'cards',
    title: 'Deck of objectives',
    noun: 'card',
    most: MOST.cards,
    fields: [NAME, { key: 'text', label: 'How to score it', is: 'text' }, POINTS],
  },
];

/** The numbers on a line's buttons, or else the names of phases. */
export function readList(is: PartField['is'], text: string): number[] | string[] {
  const [between, most] = is === 'awards' ? [/[\s,;]+/, MOST.awards] : [/[,;]/, MOST.parts];
  const items = text.split(between).flatMap((item) => item.trim() || []);
  if (items.length > most) throw new InputError(`There can be at most ${most}.`);
  if (is === 'awards') return items.map((item) => readNumber(item, { min: -MOST.points, max: MOST.points }));
  if (items.some((item) => item.length > MOST.name))
    throw new InputError(`A name can have at most ${MOST.name} characters.`);
  return items;
}
