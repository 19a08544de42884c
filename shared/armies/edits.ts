import { copy } from '../base/json';
import { freeName, nameOf } from '../base/names';
import type { Change, Making } from '../records/changes';
import type { Records, Stamps } from '../records/records';
import type { Sample } from '../rules/rule-set';
import { enlist, profileOf } from './muster';
import { profileIdsIn, type Army, type ArmyUnit, type Profile } from './records';

function making(id: string, label: string, put: Change['put']): Making {
  return { id, change: { label, put, remove: [] } };
}

/** The profiles of some units, each once. */
export function profilesOf(units: readonly ArmyUnit[], records: Records): Profile[] {
  return [...new Set(profileIdsIn(units))].flatMap((id) => records.get('profile', id) ?? []);
}

export function unitOfOne(profile: Profile, stamps: Stamps): ArmyUnit {
  return { id: stamps.newId(), name: '', traits: {}, members: [{ profileId: profile.id, count: 1 }] };
}

/** Adds a sample, an imported table, or with no units an empty army. */
export function addArmy(
  ruleSet: string,
  sample: Sample & Pick<Army, 'game' | 'faction'>,
  library: Records & Stamps,
): Making {
  const name = freeName(sample.name, library.all('army'));
  const { army, profiles } = enlist(ruleSet, { ...sample, name }, library);
  const { game, faction } = sample;
  return making(army.id, `Add ${nameOf(army)}`, [
    ...profiles,
    { ...army, ...(game && { game }), ...(faction && { faction }) },
  ]);
}

/** Adds the units of an imported table to the end of an army. */
export function reinforce(army: Army, sample: Sample, stamps: Stamps): Change {
  const { army: arrivals, profiles } = enlist(army.ruleSet, sample, stamps);
  const put = [...profiles, { ...army, units: [...army.units, ...arrivals.units] }];
  return { label: `Import into ${nameOf(army)}`, put, remove: [] };
}

/** Copies of units and of their profiles, so that editing a copy never changes the original. */
function copyUnits(units: ArmyUnit[], library: Records & Stamps): { units: ArmyUnit[]; profiles: Profile[] } {
  const copies = new Map(
    profilesOf(units, library).map((old) => [old.id, { ...copy(old), id: library.newId() }]),
  );
  return {
    profiles: [...copies.values()],
    units: copy(units).map((unit) => ({
      ...unit,
      id: library.newId(),
      members: unit.members.map((member) => ({
        ...member,
        profileId: member.origin ? library.newId() : (copies.get(member.profileId)?.id ?? member.profileId),
      })),
    })),
  };
}

export function duplicateArmy(army: Army, library: Records & Stamps): Making {
  const { units, profiles } = copyUnits(army.units, library);
  const twin = { ...copy(army), id: library.newId(), name: freeName(army.name, library.all('army')), units };
  return making(twin.id, `Duplicate ${nameOf(army)}`, [...profiles, twin]);
}

export function unitName(unit: ArmyUnit, records: Records): string {
  return nameOf(unit.name ? unit : ((unit.members[0] && profileOf(unit.members[0], records)) ?? unit));
}

/** Puts a copy of a unit just after it. */
export function duplicateUnit(army: Army, unit: ArmyUnit, library: Records & Stamps): Making {
  const { units, profiles } = copyUnits([unit], library);
  // The copy is told from the original by its own name, or else by those of its profiles.
  const twin = { ...units[0]!, name: unit.name && freeName(unit.name, army.units) };
  // It is the player's own, and a newer copy of a roster leaves it alone.
  delete twin.origin?.force;
  const comrades = unit.name ? [] : profilesOf(army.units, library);
  const renamed = profiles.map((profile) => ({ ...profile, name: freeName(profile.name, comrades) }));
  const after = army.units.findIndex(({ id }) => id === unit.id) + 1;
  const put = [...renamed, { ...army, units: army.units.toSpliced(after, 0, twin) }];
  return making(twin.id, `Duplicate ${unitName(unit, library)}`, put);
}

/** Moves a unit to a place in its army's order, counted from 0. */
export function moveUnit(army: Army, unit: ArmyUnit, place: number, records: Records): Change {
  const units = army.units.filter(({ id }) => id !== unit.id).toSpliced(Math.max(0, place), 0, unit);
  return { label: `Move ${unitName(unit, records)}`, put: [{ ...army, units }], remove: [] };
}
