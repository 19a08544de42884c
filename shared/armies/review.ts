import { counted } from '../base/counted';
import { withInitials } from '../base/fields';
import { same, type JsonObject } from '../base/json';
import { showNumber } from '../base/locale';
import { nameOf } from '../base/names';
import { modelSheet } from '../engine/datasheet';
import type { Force, Unit } from '../engine/setup';
import type { Records } from '../records/records';
import type { Assessment, CardFace, RuleSet, Warning } from '../rules/rule-set';
import { miniaturesOf, type Holdings } from './holdings';
import { forceOf, optionsUnder } from './muster';
import type { Army } from './records';

// Totals and checks are worked out whenever they are wanted and never stored, so they are never stale.

export interface UnitReview extends Assessment {
  /** With the initial value of every stat and trait that it has none for. */
  unit: Unit;
  /** The assessment of each member's profile. The unit's own `warnings` leave theirs out. */
  profiles: Assessment[];
  figures: number;
  /** Whether it, or any of its profiles, is illegal. */
  illegal: boolean;
}

export interface ArmyReview extends Assessment {
  units: UnitReview[];
  armyRules: UnitReview[];
  /** "12 units, 212 figures", or "32 combatants". */
  size: string;
  /** How many things are illegal: units, and the army as a whole. */
  illegal: number;
  /** Every warning of the army, its units and their profiles, each once and with the name of what it is about. */
  findings: Warning[];
}

export const FIGURES = ['figure', 'figures'] as const;

export function isIllegal({ warnings }: Assessment): boolean {
  return warnings.some(({ level }) => level === 'illegal');
}

/** A profile's stats, with the initial value of any that house rules have added since it was made. */
export function statsUnder(rules: RuleSet, stats: JsonObject, options: JsonObject): JsonObject {
  return withInitials(rules.profile.fields(options), stats);
}

/** What a line of an army is called, singular and plural. */
export function unitNouns(rules: RuleSet): [string, string] {
  return rules.army.shape === 'units' ? ['unit', 'units'] : rules.nouns.profile;
}

export function warningsAbout(thing: { name: string }, warnings: readonly Warning[]): Warning[] {
  return warnings.map((warning) => ({ ...warning, text: `${nameOf(thing)}: ${warning.text}` }));
}

/** "612 of 700 points", or nothing in a game without them. */
export function pointsOf({ cost, budget }: Assessment): string {
  if (cost === null) return '';
  return budget === null
    ? counted(cost, ['point', 'points'])
    : `${showNumber(cost)} of ${showNumber(budget)} points`;
}

function summed(costs: (number | null)[]): Assessment {
  const cost = costs.reduce((sum, each) => (each === null ? sum : (sum ?? 0) + each), null);
  return { cost, budget: null, working: [], warnings: [] };
}

/** With what the source of a unit or a force has against it. */
function withFaults(assessment: Assessment, { errors = [], problems = [] }: Unit | Force): Assessment {
  const warnings = [
    ...assessment.warnings,
    ...errors.map((text): Warning => ({ level: 'illegal', text })),
    ...problems.map((text): Warning => ({ level: 'note', text })),
  ];
  return { ...assessment, warnings };
}

export function reviewUnit(given: Unit, rules: RuleSet, options: JsonObject): UnitReview {
  const members = given.members.map((member) => ({
    ...member,
    stats: statsUnder(rules, member.stats, options),
  }));
  const unit = {
    ...given,
    members,
    traits: withInitials(rules.army.unitTraits?.(options) ?? [], given.traits),
  };
  const profiles = members.map((member) =>
    rules.profile.assess(member.stats, options, modelSheet(member, unit)),
  );
  const own = rules.army.assessUnit?.(unit, options) ?? {
    ...summed(profiles.map(({ cost }, at) => (cost === null ? null : cost * members[at]!.count))),
    budget: members.length === 1 && members[0]!.count === 1 ? profiles[0]!.budget : null,
  };
  const figures = miniaturesOf(unit, rules, options);
  const whole = withFaults(own, unit);
  return { ...whole, unit, profiles, figures, illegal: [whole, ...profiles].some(isIllegal) };
}

export function reviewForce(
  force: Force,
  rules: RuleSet,
  options: JsonObject,
  review = reviewUnit,
): ArmyReview {
  const units = force.units.map((unit) => review(unit, rules, options));
  const traits = withInitials(rules.army.traits?.(options) ?? [], force.traits);
  const whole = withFaults(
    rules.army.assess?.({ ...force, traits, units: units.map(({ unit }) => unit) }, options) ??
      summed(units.map(({ cost }) => cost)),
    force,
  );
  const findings = [
    ...warningsAbout(force, whole.warnings),
    ...units.flatMap(({ unit, warnings, profiles }) => [
      ...warningsAbout(unit, warnings),
      ...unit.members.flatMap((member, at) => warningsAbout(member, profiles[at]!.warnings)),
    ]),
  ];
  const figures = units.reduce((sum, unit) => sum + unit.figures, 0);
  return {
    ...whole,
    units,
    armyRules: (force.armyRules ?? []).map((unit) => review(unit, rules, options)),
    size:
      rules.army.shape === 'units'
        ? `${counted(units.length, unitNouns(rules))}, ${counted(figures, FIGURES)}`
        : counted(figures, rules.nouns.profile),
    illegal: units.filter(({ illegal }) => illegal).length + Number(isIllegal(whole)),
    findings: [...new Map(findings.map((finding) => [finding.text, finding])).values()],
  };
}

export function reviewArmy(army: Army, rules: RuleSet, records: Records): ArmyReview {
  return reviewForce(forceOf(army, records), rules, optionsUnder(rules, records, army.houseRulesId));
}

/** A `reviewArmy` for one army as it is edited. A unit that is as it was last time has the very same review. */
export function armyReviewer(): typeof reviewArmy {
  let last = new Map<string, { rules: RuleSet; given: unknown; review: UnitReview }>();
  return (army, rules, records) => {
    const before = last;
    last = new Map();
    return reviewForce(
      forceOf(army, records),
      rules,
      optionsUnder(rules, records, army.houseRulesId),
      (unit, _, options) => {
        const [known, given] = [before.get(unit.id), [unit, options]];
        const review =
          known?.rules === rules && same(known.given, given)
            ? known.review
            : reviewUnit(unit, rules, options);
        last.set(unit.id, { rules, given, review });
        return review;
      },
    );
  };
}

/** How much of an army is painted, from 0 to 1: each unit's points, by the share of its figures. Null without points. */
export function paintedShare({ units }: ArmyReview, holdings: Holdings): number | null {
  let [painted, all] = [0, 0];
  for (const { unit, cost } of units) {
    const holding = holdings.units.get(unit.id);
    if (!holding?.needed || !cost || cost < 0) continue;
    painted += (cost * holding.painted) / holding.needed;
    all += cost;
  }
  return all > 0 ? painted / all : null;
}

/** A unit's one card, or else a card for each of its profiles. */
export function cardsOf(unit: Unit, rules: RuleSet, options: JsonObject): CardFace[] {
  if (rules.army.unitCard) return [rules.army.unitCard({ ...unit, name: nameOf(unit) }, options)];
  const alone = unit.members.length === 1;
  return unit.members.map((member) =>
    rules.profile.card(nameOf(alone ? unit : member), member.stats, options, modelSheet(member, unit)),
  );
}
