import type { Holdings } from '#shared/armies/holdings';
import type { Army } from '#shared/armies/records';
import type { ArmyReview } from '#shared/armies/review';
import type { JsonObject } from '#shared/base/json';
import type { RuleSet } from '#shared/rules/rule-set';

/** An open army, with what its page works out once for all of its parts. */
export interface ArmyProps {
  army: Army;
  rules: RuleSet;
  options: JsonObject;
  review: ArmyReview;
  holdings: Holdings;
}
