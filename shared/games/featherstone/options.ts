import type { JsonObject } from '../../base/json';
import type { HouseOption, Warning } from '../../rules/rule-set';
import { COLUMNS, KINDS, NUMBERS, type Column, type Described, type NumberId } from './numbers';
import { weaponRows, type Period, type Row } from './period';

/** A period has only the options that its rules read. The cells of its tables are read with `cell`. */
export type Options = Record<NumberId, number> & {
  turnOrder: 'alternate' | 'flanks' | 'orders';
  partialGroups: 'drop' | 'round' | 'up';
  meleeDice: 'figures' | 'points';
  impetus: 'unit' | 'figure';
  modernKill: 'group' | 'figure';
  rifleCover: 'off' | 'on';
  ownTroops?: JsonObject[];
  ownWeapons?: JsonObject[];
};

/** An option, with the statement of the reference that it changes. */
type Linked = { option: HouseOption; rule: string };

export const BANDS = ['short', 'medium', 'long'] as const;

function cellId(row: Row, column: Column): string {
  return row.id + column[0]!.toUpperCase() + column.slice(1);
}

/** A number of a table under the house rules, or 0 where the row has none. */
export function cell(options: Options, row: Row, column: Column): number {
  if (row.own) return row.numbers[column] ?? 0;
  return column in row.numbers ? (options[cellId(row, column) as NumberId] ?? 0) : 0;
}

function pick(
  id: keyof Options,
  label: string,
  rule: string,
  ...choices: [string, string, string][]
): Linked {
  const option: HouseOption = {
    id,
    label,
    type: 'pick',
    ...(id === 'turnOrder'
      ? { group: 'The turn', source: 'author' }
      : { group: 'Rulings', source: 'ruling' }),
    initial: choices[0]![0],
    choices: choices.map(([id, label, meaning]) => ({ id, label, meaning })),
  };
  return { option, rule };
}

const TURN_ORDER = pick(
  'turnOrder',
  'Order of movement',
  'turn',
  ['alternate', 'One side, then the other', 'A roll-off decides who moves first.'],
  ['flanks', 'Together, from opposite flanks', 'A die decides left or right each turn.'],
  ['orders', 'By written orders', 'Each side types its orders unseen, and both are revealed together.'],
);
const PARTIAL_GROUPS = pick(
  'partialGroups',
  'Figures left over from a group',
  'partial-groups',
  ['drop', 'Earn no die', 'Only full groups throw.'],
  ['round', 'Earn a die if over half', 'More than half a group throws as a full one.'],
  ['up', 'Always earn a die', 'Any remainder throws as a full group.'],
);
const MELEE_DICE = pick(
  'meleeDice',
  'What earns melee dice',
  'melee-points',
  ['figures', 'Figures', 'Every figure counts the same.'],
  ['points', 'Melee values', 'Heavy troops count for more, as in the later periods.'],
);
const IMPETUS = pick(
  'impetus',
  'Defenders struck by impetus',
  'impetus-count',
  ['unit', 'One for the unit', 'However many riders charge.'],
  ['figure', 'One for each rider', 'You are asked how many are in contact.'],
);
const MODERN_KILL = pick(
  'modernKill',
  'What a success removes',
  'modern-kill',
  ['group', 'A group of infantry', 'Or one team or vehicle.'],
  ['figure', 'One infantry figure', 'Or one team or vehicle.'],
);
const RIFLE_COVER = pick(
  'rifleCover',
  'Cover against rifles',
  'rifle-cover',
  ['off', 'Does not count', 'Featherstone gives cover only against machine guns and in melee.'],
  ['on', 'Counts', 'Rifles need more against cover, as machine guns do.'],
);

function numbered(
  id: string,
  initial: number,
  [label, kind, group, rule, always]: Described,
  ours = false,
): Linked {
  return {
    rule,
    option: {
      id,
      label,
      group,
      source: always ?? (ours ? 'ruling' : 'author'),
      type: 'number',
      initial,
      ...KINDS[kind],
    },
  };
}

function cellsOf(row: Row): Linked[] {
  return Object.entries(row.numbers).map(([key, initial]) => {
    const column = key as Column;
    const [label, ...rest]: Described = COLUMNS[column];
    return numbered(
      cellId(row, column),
      initial,
      [`${row.name}: ${label}`, ...rest],
      row.ours?.includes(column),
    );
  });
}

export function linkedOptions(period: Period): Linked[] {
  return [
    TURN_ORDER,
    PARTIAL_GROUPS,
    ...(period.meleeDice === 'either' ? [MELEE_DICE] : []),
    ...(period.melee === 'chivalry' ? [IMPETUS] : []),
    ...(period.melee === 'modern' ? [MODERN_KILL, RIFLE_COVER] : []),
    ...[...period.troops, ...weaponRows(period), ...period.bands].filter(({ own }) => !own).flatMap(cellsOf),
    ...(Object.entries(period.numbers) as [NumberId, number][]).map(([id, initial]) =>
      numbered(id, initial, NUMBERS[id], period.ours?.includes(id)),
    ),
  ];
}

export function checkOptions(period: Period, options: Options): Warning[] {
  return weaponRows(period).flatMap((row): Warning[] => {
    const limits = BANDS.filter((band) => band in row.numbers).map((band) => cell(options, row, band));
    if (limits.every((limit, index) => index === 0 || limit > limits[index - 1]!)) return [];
    const text = `${row.name}: a band that ends no further out than a nearer one is never used. Make each longer than the last.`;
    return [{ level: 'note', rule: 'ranges', text }];
  });
}
