import { expect } from 'vitest';
import { recordSchema } from '#shared/app/kinds';
import { armyAsText } from '#shared/armies/army-text';
import { muster } from '#shared/armies/muster';
import { cardsOf, reviewArmy } from '#shared/armies/review';
import { withInitials } from '#shared/base/fields';
import { ruleSetIn } from '#shared/rules/rule-sets';

/** Whatever made an army, it can be stored, priced, printed and written out. */
export function expectUsable(army, library) {
  recordSchema.parse(JSON.parse(JSON.stringify(army)));
  const rules = ruleSetIn(library, army.ruleSet);
  expect(Number.isFinite(reviewArmy(army, rules, library).cost ?? 0)).toBe(true);
  const cards = muster(army, library).units.map((unit) => cardsOf(unit, rules, withInitials(rules.options)));
  expect(JSON.stringify([cards, armyAsText(army, rules, library)])).not.toMatch(
    /NaN|undefined|Infinity|\[object/,
  );
}
