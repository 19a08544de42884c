import { nameOf } from '../../../base/names';
import type { Facts } from '../../../engine/prompts';
import type { Definition, Part } from '../definition';
import { formulasOf } from '../faults';
import { compile, divisionByZero, evaluate, keysIn, type Read } from '../formula/evaluate';
import { keyOf } from '../formula/tokens';
import { hasAmount, keepOf, opposingOf } from '../mechanics';
import { modelValue, statNamed, type Model, type Value } from '../model';
import { signed } from '../phrases';
import type { Arm } from './arms';

export interface Party {
  model: Model;
  models: number;
  markers: Part<'marker'>[];
}

/** All that an attack's formulas can read. */
export interface Engagement extends Arm {
  attacker: Party;
  target: Party;
  round: number;
  /** Under `askedId` the attack's own questions, and under `valueId` numbers that stand in for any others. */
  facts: Facts;
}

export const askedId = ({ id }: Part<'question'>): string => `asked:${id}`;
export const valueId = (key: string): string => `value:${key}`;

/** One roll of an attack, with its numbers worked out. */
export interface Link {
  roll: Part<'roll'>;
  /** The dice thrown, given the successes so far. It may be more than can be thrown. */
  dice(successes: number): number;
  needs: number;
  modifier: number;
  reroll: Part<'roll'>['reroll'];
  /** How many dice count: the highest, or if below 0, the lowest. 0 for all. */
  keep: number;
  opposing?: { dice: number; modifier: number };
  /** Where the modifier and any extra dice come from. */
  working: string[];
  /** A sentence for each of its formulas that divides by zero, given the successes so far. */
  divisions(successes: number): string[];
}

function partyValue(
  definition: Definition,
  { model, models, markers }: Party,
  key: string,
): Value | undefined {
  if (key === 'models') return models;
  const marker = definition.markers.find(({ name }) => keyOf(name) === key);
  return modelValue(definition, model, key) ?? (marker && Number(markers.includes(marker)));
}

function valueOf(definition: Definition, engagement: Engagement, key: string): Value | undefined {
  const { attack, weapon, attacker, target, round, facts } = engagement;
  const given = facts[valueId(key)];
  if (given !== undefined) return Number(given);
  if (key === 'round') return round;
  const question = attack.questions.find(({ name }) => keyOf(name) === key);
  if (question) return Number(facts[askedId(question)] ?? 0);
  // The whole name comes first, since a stat may itself be called "Weapon Skill".
  const own = partyValue(definition, attacker, key);
  const [, whose, rest = ''] = /^(target|weapon) (.+)$/.exec(key) ?? [];
  if (own !== undefined || !whose) return own;
  if (whose === 'target') return partyValue(definition, target, rest);
  return (
    weapon &&
    statNamed(definition.weaponStats, rest, weapon.special?.values ?? {}, weapon.line && [weapon.line])
  );
}

/** The keys of the names that an attack's rolls read, each once. */
export function rollKeys({ rolls }: Part<'attack'>): string[] {
  const keys = rolls.flatMap((roll) => Object.values(formulasOf(roll)).flatMap(keysIn));
  return [...new Set(keys)].filter((key) => key !== 'successes');
}

/** What the attack reads and nobody has a number for, with what stands in its place. */
export function unknownsOf(definition: Definition, engagement: Engagement): { key: string; text: string }[] {
  const { attack } = engagement;
  const ofEffects = attack.effects.flatMap((effect) => (hasAmount(effect) ? keysIn(effect.amount) : []));
  return [...new Set([...rollKeys(attack), ...ofEffects])].flatMap((key) => {
    const value = valueOf(definition, engagement, key);
    return typeof value === 'number' ? [] : [{ key, text: value?.text ?? '' }];
  });
}

export function readerOf(definition: Definition, engagement: Engagement): Read {
  return (key) => {
    const value = valueOf(definition, engagement, key);
    return typeof value === 'number' ? value : 0;
  };
}

type Change = Part<'modifier'> & { source: string };

function changesIn({ attack, weapon, attacker, target, facts }: Engagement): Change[] {
  const borne = ({ model, markers }: Party, when: Change['when']): Change[] =>
    [
      ...model.specials.filter(
        (special) =>
          special.kind !== 'weapon' ||
          when === 'targeted' ||
          !attack.needsWeapon ||
          special === weapon?.special,
      ),
      ...markers,
    ]
      .flatMap((bearer) => bearer.modifiers.map((modifier) => ({ ...modifier, source: nameOf(bearer) })))
      .filter((change) => change.when === when);
  const asked = attack.questions.flatMap((question) => {
    const times = Number(facts[askedId(question)] ?? 0);
    return times === 0
      ? []
      : question.modifiers.map((each) => ({
          ...each,
          amount: each.amount * times,
          source: nameOf(question),
        }));
  });
  return [...borne(attacker, 'attacking'), ...borne(target, 'targeted'), ...asked].filter(
    (change) => change.attack === attack.id,
  );
}

function rowThatFits(
  { table, tableBy }: Part<'roll'>,
  read: Read,
): Part<'roll'>['table'][number] | undefined {
  const found = evaluate(tableBy, read);
  return table.find(({ is, value }) => (is === 'over' ? found > value : found >= value));
}

/** Fractions are rounded down. Nothing in the plan changes when the game's state does. */
export function planOf(definition: Definition, engagement: Engagement): Link[] {
  const reader = readerOf(definition, engagement);
  const values = new Map(rollKeys(engagement.attack).map((key) => [key, reader(key)]));
  const read: Read = (key) => values.get(key) ?? 0;
  const all = changesIn(engagement);
  return engagement.attack.rolls.map((roll) => {
    const changes = (does: Change['does']): Change[] =>
      all.filter((each) => each.roll === roll.id && each.does === does);
    const total = (does: Change['does']): number =>
      changes(does).reduce((sum, { amount }) => sum + amount, 0);
    const gives = (reroll: 'worst' | 'failures'): boolean =>
      roll.reroll === reroll || changes(`reroll-${reroll}`).length > 0;
    const own = Math.floor(evaluate(roll.modifier, read));
    const [dice, extra] = [compile(roll.dice), total('dice')];
    const row = rowThatFits(roll, read);
    const [keep, opposing] = [keepOf(roll), opposingOf(roll)];
    const whole = (formula: string): number => Math.floor(evaluate(formula, read));
    const after =
      (successes: number): Read =>
      (key) =>
        key === 'successes' ? successes : read(key);
    return {
      roll,
      dice: (successes) => Math.max(Math.floor(dice(after(successes))) + extra, 0),
      needs: row?.needs ?? Math.floor(evaluate(roll.needs, read)),
      divisions: (successes) =>
        Object.entries(formulasOf(row ? { ...roll, needs: '' } : roll)).flatMap(([label, formula]) => {
          const fault = divisionByZero(formula, after(successes));
          return fault ? `${nameOf(roll)}, ${label}: the formula ${fault}` : [];
        }),
      modifier: own + total('add'),
      keep: keep ? Math.max(whole(keep.count), 1) * (keep.of === 'lowest' ? -1 : 1) : 0,
      opposing: opposing && { dice: Math.max(whole(opposing.dice), 0), modifier: whole(opposing.modifier) },
      reroll: gives('failures') ? 'failures' : gives('worst') ? 'worst' : 'none',
      working: [
        ...(own === 0
          ? []
          : [
              `${signed(own)}${keysIn(roll.modifier).length > 0 ? ` for ${roll.modifier.replace(/^\s*[-+−]?\s*/, '').trim()}` : ''}`,
            ]),
        ...changes('add').map(({ amount, source }) => `${source} ${signed(amount)}`),
        ...changes('dice').map(({ amount, source }) => `${source} ${signed(amount)} to the dice`),
      ],
    };
  });
}
