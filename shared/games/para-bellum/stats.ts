import type { Field, ItemField } from '../../base/fields';
import type { ParaBellumOptions } from './options';

export type Kind = 'other' | 'strength' | 'toughness' | 'armour' | 'melee' | 'gun';

/** An entry of E&S. Only the numbers that belong to its kind count. */
export type Equipment = {
  name: string;
  kind: Kind;
  range: number;
  shots: number;
  strength: number;
  damage: number;
  toughness: number;
  save: number;
  effect: string;
};

export type StatLine = Record<
  'movement' | 'shooting' | 'fighting' | 'body' | 'endurance' | 'discipline',
  number
>;

export type ParaBellumStats = StatLine & {
  leader: boolean;
  hq: boolean;
  /** 0 for the usual value, which is a house rule. */
  command: number;
  equipment: Partial<Equipment>[];
  tech: string;
  cost: number;
  /** The ids of the user's own troop type and weapons, and once they are `settled`, the type's name. */
  type?: string;
  arms?: string[];
  typeName?: string;
};

type NumberField = Extract<Field, { type: 'number' }>;
type Stat = NumberField & { id: keyof StatLine; short: string };

const RATING = { type: 'number', min: 1, max: 10 } as const;
const ROLL = { type: 'number', min: 2, max: 6, suffix: '+' } as const;

export const STAT_FIELDS: Stat[] = [
  { ...RATING, id: 'movement', label: 'Movement', short: 'MVT', initial: 5, suffix: '″', aliases: ['Move'] },
  { ...ROLL, id: 'shooting', label: 'Shooting', short: 'SHT', initial: 4 },
  { ...RATING, id: 'fighting', label: 'Fighting', short: 'FGT', initial: 3 },
  { ...RATING, id: 'body', label: 'Body', short: 'BDY', initial: 3 },
  { ...RATING, id: 'endurance', label: 'Endurance', short: 'EDR', initial: 1 },
  { ...ROLL, id: 'discipline', label: 'Discipline', short: 'DCP', initial: 5 },
];

function only(field: Field, ...kinds: Kind[]): ItemField {
  return { ...field, only: { field: 'kind', is: kinds } };
}

export const EQUIPMENT_FIELDS: ItemField[] = [
  { id: 'name', label: 'Name', type: 'text', initial: '' },
  {
    id: 'kind',
    label: 'Kind',
    type: 'pick',
    initial: 'gun',
    // Plainest first: an entry that is written without its kind takes the first that has all its numbers.
    choices: [
      { id: 'other', label: 'Gear or rule' },
      { id: 'strength', label: 'Own Strength' },
      { id: 'toughness', label: 'Own Toughness' },
      { id: 'armour', label: 'Armour', aliases: ['Armor'] },
      { id: 'melee', label: 'Close-combat weapon' },
      { id: 'gun', label: 'Gun', aliases: ['Weapon'] },
    ],
  },
  only({ id: 'range', label: 'Range', type: 'number', initial: 24, min: 1, max: 240, suffix: '″' }, 'gun'),
  only({ id: 'shots', label: 'Shots', type: 'number', initial: 1, min: 1, max: 20 }, 'gun'),
  only(
    { ...RATING, id: 'strength', label: 'Strength', aliases: ['S', 'Str'], initial: 3 },
    'gun',
    'melee',
    'strength',
  ),
  only({ ...RATING, id: 'damage', label: 'Damage', aliases: ['D', 'Dmg'], initial: 1 }, 'gun', 'melee'),
  only({ ...RATING, id: 'toughness', label: 'Toughness', aliases: ['T'], initial: 3 }, 'toughness'),
  only({ ...ROLL, id: 'save', label: 'Save', initial: 5 }, 'armour'),
  { id: 'effect', label: 'Effect', type: 'text', initial: '' },
];

export function paraBellumFields(options: ParaBellumOptions, stats?: ParaBellumStats): Field[] {
  const command: Field = {
    id: 'command',
    label: 'Command',
    meaning: `Command Points a turn. Leave it at 0 for the usual ${options.command}.`,
    type: 'number',
    initial: 0,
    min: 0,
    max: 20,
  };
  return [
    ...STAT_FIELDS,
    {
      id: 'leader',
      label: 'Leader',
      meaning: 'Its unit checks on its Discipline.',
      type: 'toggle',
      initial: false,
    },
    {
      id: 'hq',
      label: 'HQ model',
      short: 'HQ',
      meaning: 'It generates Command Points.',
      type: 'toggle',
      initial: false,
    },
    ...(!stats || stats.hq ? [command] : []),
    {
      id: 'equipment',
      label: 'Equipment and special rules',
      short: 'E&S',
      aliases: ['Equipment', 'Weapons', 'Gear'],
      type: 'list',
      noun: 'entry',
      initial: [],
      item: EQUIPMENT_FIELDS,
    },
    {
      id: 'tech',
      label: 'Tech level',
      short: 'Tech',
      meaning: 'A label, with no rule.',
      type: 'text',
      initial: '',
    },
    {
      id: 'cost',
      label: 'Points',
      aliases: ['Pts'],
      meaning: 'Optional.',
      type: 'number',
      initial: 0,
      min: 0,
      max: 9999,
    },
  ];
}

/** The nearest value that the field allows, which is what a flagged profile plays with. */
export function nearestAllowed({ min, max, initial }: NumberField, value: unknown): number {
  return typeof value === 'number' ? Math.min(Math.max(Math.round(value), min), max) : initial;
}

export function statLineOf(stats: StatLine): StatLine {
  return Object.fromEntries(
    STAT_FIELDS.map((field) => [field.id, nearestAllowed(field, stats[field.id])]),
  ) as StatLine;
}
