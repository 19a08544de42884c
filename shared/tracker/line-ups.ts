import { muster } from '../armies/muster';
import { reviewForce } from '../armies/review';
import { withInitials } from '../base/fields';
import { copy, type JsonObject } from '../base/json';
import { nameOf } from '../base/names';
import type { Force, Setup, Unit } from '../engine/setup';
import type { Records } from '../records/records';
import { inventedUnits } from '../rules/inventions';
import { SIDE_COLOURS } from '../rules/line-up';
import type { RuleSet, Sample } from '../rules/rule-set';
import { capitalised } from '../rules/wording';
import { forceWarnings } from '../scenarios/forces';
import type { Scenario } from '../scenarios/scenario';

/** A side that can be picked when a game is set up. */
export interface Candidate {
  /** An army's or a profile's id, where it comes from the library. */
  key: string;
  /** The heading that it is listed under. */
  group: string;
  force: Force;
  houseRulesId: string | null;
}

function unitOf({ name, traits = {}, members }: Sample['units'][number]): Unit {
  const filled = members.map(({ name, stats, count }) => ({ profileId: '', name, stats, count }));
  return copy({ id: '', name: name ?? members[0]?.name ?? '', traits, members: filled });
}

function forceOf({ name, colour, traits = {}, units }: Sample): Force {
  const numbered = units.map((unit, index) => ({ ...unitOf(unit), id: `sample-${index}` }));
  return { armyId: null, name, colour, traits: copy(traits), units: numbered };
}

/** The library's armies, the samples, and two empty sides. Of a stable, each member is a side of its own. */
export function candidatesFor(rules: RuleSet, records: Records): Candidate[] {
  const armies = records.all('army').filter((army) => army.ruleSet === rules.id);
  const own = armies.map((army) => ({
    key: army.id,
    group: 'Your armies',
    force: muster(army, records),
    houseRulesId: army.houseRulesId,
  }));
  if (rules.army.shape === 'stable') {
    return own.flatMap(({ force, houseRulesId }) =>
      force.units.flatMap((unit) => {
        const key = unit.members[0]?.profileId;
        return key
          ? [
              {
                key,
                group: nameOf(force),
                force: { ...force, name: nameOf(unit), units: [unit] },
                houseRulesId,
              },
            ]
          : [];
      }),
    );
  }
  const samples = rules.samples.map((sample, index) => ({
    key: `sample-${index}`,
    group: 'Samples',
    force: forceOf(sample),
    houseRulesId: null,
  }));
  const unprepared = ['Red', 'Blue'].map((name, side) => ({
    key: name,
    group: 'Make one up now',
    force: forceOf({ name, colour: SIDE_COLOURS[side]!, blurb: '', units: [] }),
    houseRulesId: null,
  }));
  return [...own, ...samples, ...unprepared];
}

/** What is against the rules in a set-up, or against its scenario's idea of the sides. None of it stops the game. */
export function setupWarnings(rules: RuleSet, setup: Setup, scenario?: Scenario): string[] {
  const illegal = setup.sides
    .filter(({ armyId }) => !scenario || armyId !== null)
    .flatMap((force) => reviewForce(force, rules, setup.options).findings)
    .filter(({ level }) => level === 'illegal');
  const between = scenario
    ? forceWarnings(scenario, rules, setup)
    : (rules.game?.assess?.(setup) ?? []).map(({ text }) => text);
  return [...new Set([...illegal.map(({ text }) => text), ...between])];
}

/** Units to start from when one is made up on the spot, under the name of where each comes from. */
export function unitTemplates(
  rules: RuleSet,
  records: Records,
  options: JsonObject,
): { group: string; units: Unit[] }[] {
  const [noun] = rules.nouns.profile;
  const name = capitalised(noun);
  const blank = { members: [{ name, stats: withInitials(rules.profile.fields(options)), count: 1 }] };
  return [
    {
      group: 'New',
      units: [...inventedUnits(rules.inventables, options), ...(rules.army.kit ?? []), blank].map(unitOf),
    },
    ...candidatesFor(rules, records).map(({ force }) => ({
      group: force.name,
      // A copy is not the army's own unit, and must not take its losses.
      units: force.units.map((unit) => ({ ...unit, id: '' })),
    })),
  ].filter(({ units }) => units.length > 0);
}
