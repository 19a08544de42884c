import type { Holdings } from '#shared/armies/holdings';
import type { ArmyReview } from '#shared/armies/review';
import type { JsonObject } from '#shared/json';
import type { Army } from '#shared/library/records';
import type { RuleSet } from '#shared/rules/rule-set';

/** An open army, with what its page works out once for all of its parts. */
export interface ArmyProps {
  army: Army;
  rules: RuleSet;
  options: JsonObject;
  review: ArmyReview;
  holdings: Holdings;
}
