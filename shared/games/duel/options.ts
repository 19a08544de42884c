import type { HouseOption, Warning } from '../../rules/rule-set';
import { CLASS_IDS, CLASSES, type ClassId } from './classes';

export type DuelOptions = {
  swiftStarts: 'first' | 'best';
  corneredSwap: 'ranged' | 'always' | 'never';
  rangedRushdown: 'off' | 'charge';
  budget: number;
  minStat: number;
  maxStat: number;
  ruleCost: number;
  startingHealth: number;
  healthPerPoint: number;
  stripLength: number;
  firstSquare: number;
  secondSquare: number;
} & Record<`${ClassId}Range` | `${ClassId}HitsOn`, number>;

const LONGEST_STRIP = 16;

const RULINGS: HouseOption[] = [
  {
    id: 'swiftStarts',
    label: 'What a Swift combatant chooses',
    group: 'Rulings',
    source: 'ruling',
    type: 'pick',
    initial: 'first',
    choices: [
      { id: 'first', label: 'To go first', meaning: 'It always takes the first turn.' },
      {
        id: 'best',
        label: 'Its better chance',
        meaning:
          'Its player is asked. Played by the app, it goes first or second, whichever wins more often.',
      },
    ],
  },
  {
    id: 'corneredSwap',
    label: 'Who changes places when cornered',
    group: 'Rulings',
    source: 'ruling',
    type: 'pick',
    initial: 'ranged',
    choices: [
      { id: 'ranged', label: 'Skirmishers and Shooters', meaning: 'A Fighter stands its ground.' },
      { id: 'always', label: 'Everyone', meaning: 'Fighters change places too.' },
      { id: 'never', label: 'Nobody', meaning: 'A cornered combatant fights where it stands.' },
    ],
  },
  {
    id: 'rangedRushdown',
    label: 'Rushdown at range',
    group: 'Rulings',
    source: 'ruling',
    type: 'pick',
    initial: 'off',
    choices: [
      { id: 'off', label: 'Does nothing', meaning: 'Skirmishers and Shooters keep their distance.' },
      {
        id: 'charge',
        label: 'Charges',
        meaning: 'With Rushdown they charge into contact whenever that earns at least one die.',
      },
    ],
  },
];

type NumberRow = [
  id: keyof DuelOptions,
  label: string,
  initial: number,
  min: number,
  max: number,
  suffix?: '+',
];

function numbers(group: string, rows: NumberRow[]): HouseOption[] {
  return rows.map(([id, label, initial, min, max, suffix]) => {
    return {
      id,
      label,
      group,
      source: 'author',
      type: 'number',
      initial,
      min,
      max,
      ...(suffix && { suffix }),
    };
  });
}

export const DUEL_OPTIONS: HouseOption[] = [
  ...RULINGS,
  ...numbers('Building', [
    ['budget', 'Budget', 15, 0, 60],
    ['minStat', 'Lowest Speed, Attack or Defence', 1, 0, 10],
    ['maxStat', 'Highest Speed, Attack or Defence', 5, 1, 10],
    ['ruleCost', 'Cost of a special rule', 2, 0, 10],
    ['startingHealth', 'Starting Health', 10, 1, 30],
    ['healthPerPoint', 'Health given up for a point', 2, 1, 10],
  ]),
  ...numbers('The strip', [
    ['stripLength', 'Squares in the strip', 8, 2, LONGEST_STRIP],
    ['firstSquare', 'First starting square', 2, 1, LONGEST_STRIP],
    ['secondSquare', 'Second starting square', 7, 1, LONGEST_STRIP],
  ]),
  ...numbers(
    'Classes',
    CLASS_IDS.flatMap((id): NumberRow[] => [
      [`${id}Range`, `${CLASSES[id].name}: range`, CLASSES[id].range, 1, LONGEST_STRIP],
      [`${id}HitsOn`, `${CLASSES[id].name}: hits on`, CLASSES[id].hitsOn, 2, 6, '+'],
    ]),
  ),
];

/** The limits of Speed, Attack and Defence, lower first. */
export function statLimits({ minStat, maxStat }: DuelOptions): [number, number] {
  return [Math.min(minStat, maxStat), Math.max(minStat, maxStat)];
}

/** Where the two start: on the strip and apart, whatever the options ask for. */
export function startingSquares({ stripLength, firstSquare, secondSquare }: DuelOptions): [number, number] {
  const first = Math.min(firstSquare, stripLength);
  const second = Math.min(secondSquare, stripLength);
  if (first !== second) return [first, second];
  return second < stripLength ? [first, second + 1] : [first - 1, second];
}

export function checkOptions(options: DuelOptions): Warning[] {
  const warnings: Warning[] = [];
  const { stripLength, firstSquare, secondSquare, minStat, maxStat } = options;
  const [first, second] = startingSquares(options);
  if (first !== firstSquare || second !== secondSquare) {
    const furthest = Math.max(firstSquare, secondSquare);
    const cause =
      furthest > stripLength
        ? `A strip of ${stripLength} squares has no square ${furthest}`
        : `Both cannot start on square ${firstSquare}`;
    const text = `${cause}, so they start on ${first} and ${second}. Change the starting squares to choose others.`;
    warnings.push({ level: 'note', rule: 'clashing-options', text });
  }
  if (minStat > maxStat) {
    const text = `The lowest stat is above the highest, so stats run from ${maxStat} to ${minStat}. Change either limit.`;
    warnings.push({ level: 'note', rule: 'clashing-options', text });
  }
  return warnings;
}
