import type { Army } from '../armies/records';
import { cardsOf } from '../armies/review';
import { withVeteran } from '../armies/veteran';
import type { JsonObject } from '../base/json';
import type { Force, Unit } from '../engine/setup';
import type { Records } from '../records/records';
import type { CardFace, RuleSet } from '../rules/rule-set';
import { ledgerOf } from './ledger';
import { optionsOf } from './options';

/** A force outside any game, with what its units have gained in the latest campaign in which they have gained any. */
export function asVeterans(force: Force, rules: RuleSet, records: Records): Force {
  for (const campaign of records.all('campaign').toReversed()) {
    if (!optionsOf(campaign).experience) continue;
    const ledger = ledgerOf(records, campaign);
    const units = force.units.map((unit) => ledger.decorate(rules, force, unit));
    if (units.some(({ veteran }) => veteran)) return { ...force, units };
  }
  return force;
}

/** A unit's cards on its army's page. */
export function veteranCards(
  unit: Unit,
  army: Army,
  rules: RuleSet,
  options: JsonObject,
  records: Records,
): CardFace[] {
  const { id: armyId, name, colour } = army;
  const [veteran] = asVeterans({ armyId, name, colour, traits: {}, units: [unit] }, rules, records).units;
  return cardsOf(unit, rules, options).map((face) => withVeteran(face, veteran!));
}
