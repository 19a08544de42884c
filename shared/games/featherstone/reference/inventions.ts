import { OWN_TROOPS, OWN_WEAPONS } from '../../../rules/inventions';
import type { Rule } from '../../../rules/rule-set';
import { abilitiesOf, weaponInWords } from '../builder/abilities';
import { weaponsOf } from '../period';
import { squadOf, type Rulebook } from '../squad';

/** A statement for each of the user's own troop types and weapons. The tables have their numbers too. */
export function inventedRules(book: Rulebook): Rule[] {
  const [{ troops }, weapons] = [book.period, weaponsOf(book.period)];
  const like = (all: { id: string; name: string }[], id: unknown): string =>
    `The rules for ${(all.find((each) => each.id === id) ?? all[0]!).name.toLowerCase()} apply, with your numbers.`;
  const ofTroops = troops.flatMap(({ id, own }): Rule[] => {
    if (!own) return [];
    const abilities = abilitiesOf(book, squadOf(book, { name: '', stats: { type: id }, count: 1 }));
    const text = [like(troops, own.like), ...abilities.map(({ term, text }) => `${term}: ${text}`)].join(' ');
    return [{ id: `${OWN_TROOPS.id}-${id}`, source: 'own', term: own.name, text }];
  });
  const ofWeapons = weapons.flatMap((weapon): Rule[] => {
    const { own } = weapon.row;
    if (!own) return [];
    const text = `${like(weapons, own.like)} ${weaponInWords(book, weapon)}`;
    return [{ id: `${OWN_WEAPONS.id}-${own.id}`, source: 'own', term: own.name, text }];
  });
  return [...ofTroops, ...ofWeapons];
}
