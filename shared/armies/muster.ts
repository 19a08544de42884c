import { withInitials } from '../base/fields';
import { copy, type JsonObject } from '../base/json';
import type { Force, Member, Unit } from '../engine/setup';
import type { Records, Stamps } from '../records/records';
import type { RuleSet, Sample } from '../rules/rule-set';
import type { Army, ArmyUnit, Profile } from './records';

/** A value for every option of a rule set, under the given house rules. */
export function optionsUnder(rules: RuleSet, records: Records, houseRulesId: string | null): JsonObject {
  const houseRules = houseRulesId === null ? undefined : records.get('houseRules', houseRulesId);
  return withInitials(rules.options, houseRules?.values);
}

export function musterUnit(unit: ArmyUnit, records: Records): Unit {
  const members = unit.members.flatMap(({ profileId, count }): Member[] => {
    const profile = records.get('profile', profileId);
    return profile ? [{ profileId, name: profile.name, stats: profile.stats, count }] : [];
  });
  return { id: unit.id, name: unit.name || (members[0]?.name ?? ''), traits: unit.traits, members };
}

/** An army with its profiles filled in. It shares nothing with the library, so a game can freeze it. */
export function muster(army: Army, records: Records): Force {
  const units = army.units.map((unit) => musterUnit(unit, records));
  return copy({ armyId: army.id, name: army.name, colour: army.colour, traits: army.traits, units });
}

/** The records that put a sample, or an imported table, into a library. */
export function enlist(ruleSet: string, sample: Sample, stamps: Stamps): { army: Army; profiles: Profile[] } {
  const profiles = new Map<string, Profile>();
  const profileFor = (name: string, stats: JsonObject, notes = ''): Profile => {
    const key = JSON.stringify([name, stats, notes]);
    if (!profiles.has(key)) {
      profiles.set(key, {
        kind: 'profile',
        id: stamps.newId(),
        ruleSet,
        name,
        stats: copy(stats),
        notes,
      });
    }
    return profiles.get(key)!;
  };
  const units = sample.units.map((unit): ArmyUnit => ({
    id: stamps.newId(),
    name: unit.name ?? '',
    traits: copy(unit.traits ?? {}),
    members: unit.members.map(({ name, stats, count, notes }) => ({
      profileId: profileFor(name, stats, notes).id,
      count,
    })),
  }));
  const { name, colour, blurb: notes } = sample;
  const army: Army = {
    kind: 'army',
    id: stamps.newId(),
    ruleSet,
    name,
    colour,
    houseRulesId: null,
    traits: copy(sample.traits ?? {}),
    units,
    notes,
  };
  return { army, profiles: [...profiles.values()] };
}
