import type { JsonObject } from '../base/json';
import type { Force, Member, Unit } from '../engine/setup';
import type { Injury, RuleSet } from '../rules/rule-set';
import { memberId } from '../tracker/outcome';

export interface Wound {
  injury: Injury;
  /** How many more fights it lasts. */
  left: number;
}

/** Those whom one member of a unit is short of. */
export interface Gap {
  unit: string;
  unitName: string;
  member: string;
  name: string;
  count: number;
}

/** What a combatant or an army carries into its next fight. None of it is ever written into the library's own. */
export interface Condition {
  /** Wins that its profile does not hold. */
  wins: number;
  points: number;
  /** Wins since its last point. */
  towardsPoint: number;
  /** When each of its points that the player undid was undone. */
  pointsUndone: string[];
  build: JsonObject | null;
  wounds: Wound[];
  missing: Map<string, Gap>;
}

export function blankCondition(): Condition {
  return {
    wins: 0,
    points: 0,
    towardsPoint: 0,
    pointsUndone: [],
    build: null,
    wounds: [],
    missing: new Map(),
  };
}

export function slotOf(unitId: string, member: string): string {
  return `${unitId}/${member}`;
}

/** An injury never takes a stat below the least that the rules allow. */
function injured(rules: RuleSet, stats: JsonObject, wounds: Wound[], options: JsonObject): JsonObject {
  const hurt = { ...stats };
  for (const field of rules.profile.fields(options, stats)) {
    const value = stats[field.id];
    if (field.type !== 'number' || typeof value !== 'number') continue;
    const change = wounds.reduce((sum, { injury }) => sum + (injury.changes[field.id] ?? 0), 0);
    hurt[field.id] = Math.max(value + change, Math.min(value, field.min));
  }
  return hurt;
}

function statsIn(rules: RuleSet, own: JsonObject, condition: Condition, options: JsonObject): JsonObject {
  const { wins, points, build, wounds } = condition;
  let stats = build ?? own;
  if (wins > 0) stats = rules.campaign?.withWins?.(stats, wins) ?? stats;
  if (points > 0) stats = rules.campaign?.withPoints?.(stats, points) ?? stats;
  return wounds.length > 0 ? injured(rules, stats, wounds, options) : stats;
}

export function fielded(rules: RuleSet, force: Force, condition: Condition, options: JsonObject): Force {
  const member = (unit: Unit, own: Member): Member => {
    if (rules.army.shape === 'stable')
      return { ...own, stats: statsIn(rules, own.stats, condition, options) };
    const missing = condition.missing.get(slotOf(unit.id, memberId(own)))?.count ?? 0;
    return { ...own, count: Math.max(own.count - missing, 0) };
  };
  const units = force.units.flatMap((unit) => {
    const members = unit.members.map((own) => member(unit, own)).filter(({ count }) => count > 0);
    return members.length > 0 ? [{ ...unit, members }] : [];
  });
  return { ...force, units };
}
