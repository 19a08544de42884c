import type { JsonObject } from '../base/json';
import type { Force, Member, Unit } from '../engine/setup';
import type { Injury, RuleSet } from '../rules/rule-set';
import { memberId } from '../tracker/outcome';
import { changesIn } from './experience';
import type { Mark } from './records';

export interface Wound {
  /** That of the effect, or the id of the deed, that gave it. */
  key: string;
  /** From a game's own table, or from the player's. */
  rule: 'injuries' | 'scars';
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

/** What a combatant, an army or a unit carries into its next fight. None of it is ever written into the library's own. */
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
  experience: number;
  /** Those that count towards its experience. */
  kills: number;
  /** Each by the id of the deed that gave it. */
  honours: (Mark & { key: string; extra?: true })[];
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
    experience: 0,
    kills: 0,
    honours: [],
    missing: new Map(),
  };
}

export function slotOf(unitId: string, member: string): string {
  return `${unitId}/${member}`;
}

/** No stat is taken beyond what the rules allow. */
function marked(
  rules: RuleSet,
  stats: JsonObject,
  { wounds, honours }: Condition,
  options: JsonObject,
): JsonObject {
  if (wounds.length + honours.length === 0) return stats;
  const fields = rules.profile.fields(options, stats);
  const changes = [
    ...wounds.map(({ injury }) => (injury.text ? changesIn(injury.text, fields) : injury.changes)),
    ...honours.map(({ text }) => changesIn(text, fields)),
  ];
  const changed = { ...stats };
  for (const field of fields) {
    const value = stats[field.id];
    if (field.type !== 'number' || typeof value !== 'number') continue;
    const sum = changes.reduce((sum, change) => sum + (change[field.id] ?? 0), value);
    changed[field.id] = Math.min(Math.max(sum, Math.min(value, field.min)), Math.max(value, field.max));
  }
  return changed;
}

function statsIn(rules: RuleSet, own: JsonObject, condition: Condition, options: JsonObject): JsonObject {
  const { wins, points, build } = condition;
  let stats = build ?? own;
  if (wins > 0) stats = rules.campaign?.withWins?.(stats, wins) ?? stats;
  if (points > 0) stats = rules.campaign?.withPoints?.(stats, points) ?? stats;
  return marked(rules, stats, condition, options);
}

/** A datasheet's figures are never changed, since only the player knows whether +1 to a "4+" is better or worse. */
const takesChanges = ({ datasheet }: Member): boolean => !datasheet;

/** A mark whose effect is in the stats says so, or it would be counted twice at the table. */
function withCountedNoted(rules: RuleSet, unit: Unit, options: JsonObject): Unit {
  if (!unit.veteran) return unit;
  const isCounted = (text: string): boolean =>
    unit.members
      .filter(takesChanges)
      .some(({ stats }) =>
        Object.keys(changesIn(text, rules.profile.fields(options, stats))).some((id) => id in stats),
      );
  const noted = (marks: Mark[]): Mark[] =>
    marks.map((mark) =>
      isCounted(mark.text) ? { ...mark, text: `${mark.text} (counted in its stats)` } : mark,
    );
  const { honours, scars } = unit.veteran;
  return { ...unit, veteran: { ...unit.veteran, honours: noted(honours), scars: noted(scars) } };
}

export function fielded(
  rules: RuleSet,
  force: Force,
  condition: Condition,
  options: JsonObject,
  conditionOfUnit: (unit: Unit) => Condition = blankCondition,
): Force {
  const member = (unit: Unit, own: Member): Member => {
    if (rules.army.shape === 'stable')
      return { ...own, stats: statsIn(rules, own.stats, condition, options) };
    const missing = condition.missing.get(slotOf(unit.id, memberId(own)))?.count ?? 0;
    const stats = takesChanges(own) ? marked(rules, own.stats, conditionOfUnit(unit), options) : own.stats;
    return { ...own, stats, count: Math.max(own.count - missing, 0) };
  };
  const units = force.units.flatMap((unit) => {
    const members = unit.members.map((own) => member(unit, own)).filter(({ count }) => count > 0);
    return members.length > 0 ? [withCountedNoted(rules, { ...unit, members }, options)] : [];
  });
  return { ...force, units };
}
