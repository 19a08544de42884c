import type { Datasheet } from '../../engine/datasheet';
import type { Definition, Part } from './definition';
import { mistakeIn } from './formula/evaluate';
import type { Mistake } from './formula/parse';
import { isMoraleTest, LOSSES } from './mechanics';
import { namesOf } from './model';

/** Names that a formula may use, under the heading that the editor shows them with. */
export interface NameGroup {
  title: string;
  names: string[];
  /** Short forms, which are understood but not offered. */
  others: string[];
}

function group(title: string, parts: readonly { name: string; short?: string }[], prefix = ''): NameGroup {
  const named = (names: string[]): string[] =>
    names.filter((name) => name.trim()).map((name) => prefix + name.trim());
  return {
    title,
    names: named(parts.map(({ name }) => name)),
    others: named(parts.map(({ short = '' }) => short)),
  };
}

const MODELS = { name: 'Models' };

/** For a formula about one model: its points, its wounds, its initiative. */
export function modelNames({ stats, specials }: Definition): NameGroup[] {
  return [group('Its stats', stats), group('Whether it has', specials)];
}

/** For a formula of an attack. Only the dice of a later roll know the successes so far. */
export function attackNames(definition: Definition, attack: Part<'attack'>, later = false): NameGroup[] {
  const { stats, specials, markers, weaponStats } = definition;
  const borne = [...specials, ...markers];
  return [
    group('This attack', [
      ...(later ? [{ name: 'Successes' }] : []),
      MODELS,
      ...(isMoraleTest(attack) ? Object.values(LOSSES).map((name) => ({ name })) : []),
      ...attack.questions,
      { name: 'Round' },
    ]),
    group('Attacker', stats),
    group('Weapon', attack.needsWeapon ? weaponStats : [], 'weapon '),
    group('Target', [...stats, MODELS], 'target '),
    group('Whether the attacker has', borne),
    group('Whether the target has', borne, 'target '),
  ];
}

/** For what calls for a morale test, before any question has been asked. */
export function triggerNames(definition: Definition, attack: Part<'attack'>): NameGroup[] {
  return attackNames(definition, { ...attack, questions: [], needsWeapon: false });
}

export function everyName(groups: readonly NameGroup[]): string[] {
  return groups.flatMap(({ names, others }) => [...names, ...others]);
}

/** Null where any name will do: a rule set for imported rosters reads whatever they hold. */
export function allowedNames({ system }: Definition, groups: readonly NameGroup[]): string[] | null {
  return system.trim() ? null : everyName(groups);
}

/** The names of the values that datasheets hold. */
export function rosterNames(sheets: readonly Datasheet[]): NameGroup[] {
  const labels = (key: 'lines' | 'weapons'): { name: string }[] =>
    [
      ...new Set(
        sheets.flatMap((sheet) => sheet[key]).flatMap(({ values }) => values.map(({ label }) => label)),
      ),
    ].map((name) => ({ name }));
  const borne = [...new Set(sheets.flatMap(namesOf))];
  return [
    { ...group('In your rosters', labels('lines')), others: borne },
    group('Of their weapons', labels('weapons'), 'weapon '),
    {
      ...group('Of a target in them', labels('lines'), 'target '),
      others: borne.map((name) => `target ${name}`),
    },
  ];
}

/** A name that no roster so far holds. It is most likely mistyped, but a later roster may have it, so it is allowed. */
export function doubtIn(
  formula: string,
  own: readonly NameGroup[],
  ofRosters: readonly NameGroup[],
): Mistake | null {
  if (everyName(ofRosters).length === 0) return null;
  const doubt = mistakeIn(formula, everyName([...own, ...ofRosters]));
  return doubt && { ...doubt, message: `${doubt.message} It is in none of your rosters.` };
}
