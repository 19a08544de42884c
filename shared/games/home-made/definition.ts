import { z } from 'zod';
import { jsonObjectSchema } from '../../base/json';

// The schema holds a definition to its shape alone, so that a half-finished one can be stored. See `faults.ts`.

export const DEFINITION_VERSION = 1;

export const MOST = {
  name: 80,
  text: 4000,
  number: 99_999,
  items: 300,
  rolls: 8,
  sides: 100,
  rounds: 99,
  endCards: 9,
};

const id = z.string().regex(/^[a-z\d][\w-]{0,63}$/i, 'an id is letters, digits and hyphens');
const name = z.string().max(MOST.name).default('');
const text = (initial = ''): z.ZodDefault<z.ZodString> => z.string().max(MOST.text).default(initial);
const formula = text;
/** The id of another part, which may since have been removed. */
const reference = name;
const number = z.number().min(-MOST.number).max(MOST.number);
const whole = z.int().min(-MOST.number).max(MOST.number);
const flag = (initial: boolean): z.ZodDefault<z.ZodBoolean> => z.boolean().default(initial);

function parts<Part extends z.ZodType<{ id: string }>>(
  part: Part,
  most = MOST.items,
): z.ZodDefault<z.ZodArray<Part>> {
  const distinct = (list: { id: string }[]): boolean =>
    new Set(list.map(({ id }) => id)).size === list.length;
  return z.array(part).max(most).refine(distinct, 'two of these have the same id').default([]);
}

const stat = z.strictObject({
  id: id.refine((given) => given !== 'specials', 'that id is reserved'),
  name,
  short: name,
  min: whole.default(0),
  max: whole.default(10),
  initial: whole.default(3),
  /** Written after the value, as in `4+` and `6"`. */
  suffix: name,
});

const modifier = z.strictObject({
  id,
  attack: reference,
  roll: reference,
  /** Whether its bearer makes the attack or is its target. A question's modifiers apply either way. */
  when: z.enum(['attacking', 'targeted']).default('attacking'),
  does: z.enum(['add', 'dice', 'reroll-worst', 'reroll-failures']).default('add'),
  amount: whole.default(1),
});

/** A special rule, a piece of equipment or a weapon. */
const special = z.strictObject({
  id,
  name,
  kind: z.enum(['rule', 'equipment', 'weapon']).default('rule'),
  text: text(),
  cost: formula(),
  modifiers: parts(modifier),
  /** A weapon's values, by the ids of `weaponStats`. */
  values: z.record(id, whole).default({}),
  /** The attacks that a weapon makes. */
  attacks: z.array(id).max(MOST.items).default([]),
});

const limit = z.strictObject({
  id,
  /** `bearers` counts the units that have the special. */
  of: z.enum(['units', 'models', 'unit-size', 'bearers']).default('units'),
  special: reference,
  min: whole.min(0).default(1),
  max: whole.min(0).default(10),
});

const phase = z.strictObject({
  id,
  name,
  text: text(),
  who: z.enum(['both', 'first', 'second']).default('both'),
  /** Whether units activate in it, one by one. */
  units: flag(true),
  attacks: z.array(id).max(MOST.items).default([]),
});

const turn = z.strictObject({
  /** How the sides share a phase that is for both. */
  order: z.enum(['sides', 'alternate', 'bag', 'initiative', 'cards']).default('sides'),
  /** Which side is first. */
  lead: z.enum(['choose', 'roll', 'roll-each-round', 'swap']).default('roll'),
  /** Whether the phases are played twice a round, with the sides changing places. */
  ownTurns: flag(false),
  /** 0 for no limit. */
  rounds: z.int().min(0).max(MOST.rounds).default(4),
  initiativeDie: z.int().min(2).max(MOST.sides).default(20),
  initiativeBonus: formula(),
  /** Cards in the deck that end the phase when one is drawn. */
  endCards: z.int().min(0).max(MOST.endCards).optional(),
  phases: parts(phase),
  /** Whether the players set the order and name the phases before each game. */
  agreed: flag(false),
});

const CLEARINGS = ['never', 'phase', 'turn', 'round'] as const;

const counter = z.strictObject({
  id,
  name,
  initial: whole.default(0),
  /** Added as each round begins. */
  gain: whole.default(0),
  clears: z.enum(CLEARINGS).default('never'),
});

const marker = z.strictObject({
  id,
  name,
  text: text(),
  clears: z.enum([...CLEARINGS, 'activation']).default('round'),
  stopsAttacks: flag(false),
  modifiers: parts(modifier),
});

const tableRow = z.strictObject({
  id,
  is: z.enum(['at-least', 'over']).default('at-least'),
  value: number.default(0),
  needs: whole.default(4),
});

const roll = z.strictObject({
  id,
  name,
  by: z.enum(['attacker', 'target']).default('attacker'),
  dice: formula('Successes'),
  sides: z.int().min(2).max(MOST.sides).default(6),
  /** In the last two, the other side throws too, and its total is the score to beat. */
  test: z
    .enum(['at-least', 'at-most', 'sum', 'sum-at-least', 'sum-at-most', 'sum-opposed', 'sum-margin'])
    .default('at-least'),
  /** The other side's part in an opposed roll. */
  opposing: z.strictObject({ dice: formula('1'), modifier: formula() }).optional(),
  /** Each die that shows its best face earns another. */
  explodes: z.literal(true).optional(),
  /** Of a total: only so many dice count. */
  keep: z.strictObject({ of: z.enum(['highest', 'lowest']), count: formula('1') }).optional(),
  /** Of a total: an expression that is thrown in place of each die, and of `sides`, `explodes` and `keep`. */
  throws: z.string().max(MOST.text).optional(),
  needs: formula('4'),
  /** The first row that fits the value of `tableBy` says what is needed. If none does, `needs` does. */
  table: parts(tableRow),
  tableBy: formula(),
  modifier: formula(),
  worstFails: flag(false),
  bestSucceeds: flag(false),
  reroll: z.enum(['none', 'worst', 'failures']).default('none'),
  /** A success goes on to the next roll, or cancels one from the roll before, as a save does. */
  success: z.enum(['continues', 'cancels']).default('continues'),
});

/** Something about the table that the players are asked before the dice. */
const question = z.strictObject({
  id,
  name,
  type: z.enum(['toggle', 'number']).default('toggle'),
  modifiers: parts(modifier),
});

const effect = z.strictObject({
  id,
  /** Of `wounds`, what one model cannot take is lost; `spilling-wounds` go on to the next. */
  does: z
    .enum(['wounds', 'spilling-wounds', 'models', 'routs', 'marker', 'unmarks', 'counter'])
    .default('wounds'),
  amount: formula('1'),
  /** The marker or the counter. */
  what: reference,
  /** It befalls the attacker, once, when nothing gets through, as it does the loser of an opposed roll. */
  backfires: z.literal(true).optional(),
});

const attack = z.strictObject({
  id,
  name,
  against: z.enum(['enemy', 'self']).default('enemy'),
  /** A morale test: a unit takes it at once when an attack on it, or by it, leaves this formula true. */
  trigger: z.string().max(MOST.text).optional(),
  needsWeapon: flag(false),
  /** Of an imported roster's weapons, only those with this word in their kind or their values make it. */
  rosterWeapons: name,
  questions: parts(question),
  rolls: parts(roll, MOST.rolls),
  /** What the successes of the last roll are called. */
  counts: name,
  effects: parts(effect),
});

const victory = z.strictObject({
  /** What is compared after the last round. */
  by: z.enum(['players', 'models', 'units', 'points', 'counter']).default('models'),
  counter: reference,
  /** A score that wins at once; 0 for none. */
  target: whole.min(0).default(0),
  /** Whether a side with no models left loses at once. */
  wipeOut: flag(true),
});

const readyUnit = z.strictObject({
  id,
  name,
  count: z.int().min(1).max(999).default(1),
  stats: jsonObjectSchema.default({}),
});

export const definitionSchema = z.strictObject({
  version: z.literal(DEFINITION_VERSION),
  name,
  blurb: text(),
  author: name,
  /** The game system whose imported rosters it plays, as they name it. */
  system: z.string().max(200).default(''),
  shape: z.enum(['units', 'figures']).default('units'),
  stats: parts(stat),
  /** How many wounds a model can take. */
  wounds: formula('1'),
  weaponStats: parts(stat),
  specials: parts(special),
  /** What a model costs before its specials. */
  points: formula(),
  /** 0 for none. */
  pointsLimit: whole.min(0).default(0),
  limits: parts(limit),
  turn: turn.prefault({}),
  counters: parts(counter),
  markers: parts(marker),
  attacks: parts(attack),
  victory: victory.prefault({}),
  kit: parts(readyUnit),
});

export const PART_SCHEMAS = {
  stat,
  modifier,
  special,
  limit,
  phase,
  counter,
  marker,
  tableRow,
  roll,
  question,
  effect,
  attack,
  readyUnit,
};

export type Definition = z.infer<typeof definitionSchema>;
export type Part<Name extends keyof typeof PART_SCHEMAS> = z.infer<(typeof PART_SCHEMAS)[Name]>;
export type Turn = Definition['turn'];

/** A definition in which whatever is left out has its usual value. */
export function define(given: Omit<z.input<typeof definitionSchema>, 'version'>): Definition {
  return definitionSchema.parse({ version: DEFINITION_VERSION, ...given });
}

export function byId<Item extends { id: string }>(items: readonly Item[], id: unknown): Item | undefined {
  return items.find((item) => item.id === id);
}
