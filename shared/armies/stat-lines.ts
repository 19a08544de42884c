import { groupsOf } from '../base/groups';
import type { Ability, StatLine, WeaponLine } from '../engine/datasheet';
import { stopped } from '../rules/wording';

export const WOUNDS = /^(w|wounds?|hp|health|hit ?points|hull ?points|hull|life|lp|pv)$/i;

function woundsMatching(pattern: RegExp, line: StatLine | undefined): number {
  return Number(pattern.exec(line?.values.find(({ label }) => WOUNDS.test(label))?.value ?? '')?.[1] ?? 0);
}

/** What a model gains from the lines after its own, as from a mount's `W (+6)`. */
export function addedWounds(lines: readonly StatLine[]): number {
  return lines.slice(1).reduce((sum, line) => sum + woundsMatching(/^\(?\+ ?(\d{1,3})\)?$/, line), 0);
}

/** Of a model with these lines. Its own gives 1 if it gives none. */
export function woundsIn(lines: readonly StatLine[]): number {
  return Math.max(1, woundsMatching(/^(\d{1,3})(?!\d)/, lines[0])) + addedWounds(lines);
}

const ONLY_TEXT = /^(.* )?(description|details?|text|rules?|abilit(y|ies)|notes?|)$/i;
const LONG_PART = 80;

/** A line's values as sentences, each under its label unless that only says that it is the text. */
export function asAbility({ kind, name, values }: StatLine): Ability {
  const given = values.filter(({ value }) => value !== '' && value !== '-');
  const parts = given.map(({ label, value }, at) => {
    const alone =
      given.length === 1 &&
      (kind.includes(label) || label.startsWith(`${name} `) || /^(keywords|effect)$/i.test(label));
    const part = alone || ONLY_TEXT.test(label) ? value : `${label}: ${value}`;
    if (at === given.length - 1) return part;
    return `${stopped(part)}${part.length > LONG_PART ? '\n' : ' '}`;
  });
  return { name, text: parts.join('') };
}

export function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/** A weapon that several profiles have is one line, with their numbers added. */
export function totalled(weapons: WeaponLine[]): WeaponLine[] {
  return groupsOf(weapons, ({ kind, name, values }) => JSON.stringify([kind, name, values])).map((group) => ({
    ...group[0]!,
    count: group.reduce((sum, { count = 0 }) => sum + count, 0),
  }));
}
