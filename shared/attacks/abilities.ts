import { InputError } from '../base/input-error';
import { quote, squash } from '../base/words';
import type { StatLine, WeaponLine } from '../engine/datasheet';
import type { AttackRules, Effect, Scene } from '../rules/attacks';

/** The effects that the user has given to abilities, in words, by `abilityKey`. */
export type Given = Record<string, string>;

export const abilityKey = squash;

/** The effect of an ability that has no bearing on the dice. */
export const NOTHING = 'Nothing';

/** Without the marks of emphasis, and the odd spaces and dashes, that game data has. */
export function plainly(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[*^[\]]/g, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

function itemsIn(text: string): string[] {
  return plainly(text)
    .split(/[,;]/)
    .map((item) => item.trim())
    .filter((item) => item !== '' && item !== '-');
}

/** The text in a line's column, or nothing. */
export function valueIn(line: StatLine | undefined, label: RegExp): string {
  return plainly(line?.values.find((each) => label.test(each.label.trim()))?.value ?? '');
}

export function abilitiesOf(rules: AttackRules, line: WeaponLine): string[] {
  return itemsIn(valueIn(line, rules.abilityColumn));
}

export function isMelee(line: WeaponLine): boolean {
  return /melee/i.test(`${line.kind} ${valueIn(line, /^(range|rng)$/i)}`);
}

function only(melee: boolean, { attack, against, defence, ...rest }: Effect): Effect {
  const limited = (change: Effect['attack']): Effect['attack'] =>
    change && ((subject: unknown, scene: Scene) => void (scene.melee === melee && change(subject, scene)));
  return { ...rest, attack: limited(attack), against: limited(against), defence: limited(defence) };
}

/** One ability, which `Melee:` or `Ranged:` may limit. */
function effectOf(rules: AttackRules, item: string): Effect | null {
  const [, limit, words = ''] = /^(?:(melee|ranged): ?)?(.*?)\.?$/.exec(item.toLowerCase())!;
  if (words === NOTHING.toLowerCase()) return {};
  for (const [pattern, make] of rules.phrases) {
    const found = pattern.exec(words);
    const effect = found && make(...found.slice(1));
    if (effect) return limit ? only(limit === 'melee', effect) : effect;
  }
  return null;
}

/** The effects of abilities with commas between them, or null unless all are understood. */
export function effectsOf(rules: AttackRules, text: string): Effect[] | null {
  const effects = itemsIn(text).map((item) => effectOf(rules, item));
  return effects.length > 0 && effects.every((effect) => effect !== null) ? effects : null;
}

/** Refuses an effect that the user has typed, unless all of it is understood. */
export function checkEffect(rules: AttackRules, text: string): void {
  const unknown = itemsIn(text).find((item) => !effectOf(rules, item));
  if (unknown !== undefined)
    throw new InputError(
      `${quote(unknown)} is not an effect that can be applied. Write it like one of the examples.`,
    );
}
