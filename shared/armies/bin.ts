import { nameOf } from '../base/names';
import { binContents, deleteForGood, moveToBin, restoreFromBin, type Binnable } from '../records/bin';
import type { Change } from '../records/changes';
import { isBinned } from '../records/record-set';
import type { Records, Stamps } from '../records/records';
import { usersOf } from '../records/references';
import { profilesOf, unitName, unitOfOne } from './edits';
import { profileOf } from './muster';
import { outliving } from './outliving';
import {
  withoutHome,
  type ArmyMember,
  type BinnedUnit,
  type Army,
  type ArmyUnit,
  type Profile,
} from './records';

// An army and its profiles go into the bin, and come out of it, together.

function withoutUnits(army: Army, going: readonly ArmyUnit[]): Army {
  const ids = new Set(going.map(({ id }) => id));
  return { ...army, units: army.units.filter(({ id }) => !ids.has(id)) };
}

function fieldedBy(armies: readonly Army[], records: Records): Set<Profile> {
  return new Set(armies.flatMap(({ units }) => profilesOf(units, records)));
}

/** The profiles that no army outside the bin will field once these units have left theirs, and no entry has. */
export function leftIdle(army: Army, going: readonly ArmyUnit[], records: Records): Profile[] {
  const after = records
    .all('army')
    .map((other) => (other.id === army.id ? withoutUnits(army, going) : other));
  const fielded = fieldedBy(after, records);
  const ofEntries = new Set(records.all('entry').flatMap(({ profiles }) => Object.values(profiles ?? {})));
  return profilesOf(going, records).filter((profile) => !fielded.has(profile) && !ofEntries.has(profile.id));
}

/** What refers to a thing from outside the bin. */
export function activeUsersOf(thing: Binnable, records: Records): Binnable[] {
  return usersOf(records, [thing.id])
    .map((user) => (user.kind === 'boutSheet' ? records.get('event', user.eventId)! : user))
    .filter((user) => !isBinned(user)) as Binnable[];
}

/** Moves a thing to the bin. An army takes with it the profiles that no other army fields. */
export function discard(thing: Binnable, library: Records & Stamps): Change {
  const idle = thing.kind === 'army' ? leftIdle(thing, thing.units, library) : [];
  return { ...moveToBin([...idle, thing], library), label: `Delete ${nameOf(thing)}` };
}

/** A profile on its way to the bin, which remembers its place in the army. */
export function leaving(profile: Profile, army: Army): Profile {
  const isIt = ({ profileId, origin }: ArmyMember): boolean => !origin && profileId === profile.id;
  const { members, ...unit } = army.units.find((unit) => unit.members.some(isIt))!;
  const member = members.find(isIt)!;
  const deletedAs = { unit, member: { count: member.count, corrections: member.corrections } };
  return { ...profile, deletedFrom: army.id, deletedAs };
}

/** What goes to the bin for some of a unit's lines from a roster, if there are any. */
export function binnedLines(
  army: Army,
  unit: ArmyUnit,
  going: ArmyMember[],
  library: Records & Stamps,
): BinnedUnit[] {
  const members = going.filter(({ origin }) => origin);
  if (members.length === 0) return [];
  const name =
    going.length < unit.members.length ? profileOf(members[0]!, library)!.name : unitName(unit, library);
  return [
    {
      kind: 'unit',
      id: library.newId(),
      name,
      armyId: army.id,
      unit: { ...unit, members },
      deletedAt: library.now(),
    },
  ];
}

/** What goes to the bin when units leave an army: their lines from a roster, and the profiles that are then idle. */
export function binnedWith(army: Army, going: ArmyUnit[], library: Records & Stamps): Change['put'] {
  const idle = leftIdle(army, going, library).map((profile) => leaving(profile, army));
  return [
    ...moveToBin(idle, library).put,
    ...going.flatMap((unit) => binnedLines(army, unit, unit.members, library)),
  ];
}

/** An army with some members back in their unit, which is formed again if it has gone. */
function rejoined(army: Army, back: ArmyUnit, stamps: Stamps): Army {
  const home = army.units.find(({ id }) => id === back.id);
  if (!home) return { ...army, units: [...army.units, back] };
  // A line of an older roster has no place in the unit as a newer one has it.
  if (back.members.some(({ origin }) => origin) && back.origin?.tree !== home.origin?.tree)
    return {
      ...army,
      units: [...army.units, { ...back, id: stamps.newId(), origin: { ...back.origin!, force: undefined } }],
    };
  const lacking = back.members.filter(
    ({ origin }) => !origin || home.members.every((member) => member.origin?.key !== origin.key),
  );
  const whole = { ...home, members: [...home.members, ...lacking] };
  return { ...army, units: army.units.map((unit) => (unit === home ? whole : unit)) };
}

function unitLeftBy(profile: Profile, stamps: Stamps): ArmyUnit {
  if (!profile.deletedAs) return unitOfOne(profile, stamps);
  const { unit, member } = profile.deletedAs;
  return { ...unit, members: [{ ...member, profileId: profile.id }] };
}

export function dismissUnit(army: Army, unit: ArmyUnit, library: Records & Stamps): Change {
  const put = [...binnedWith(army, [unit], library), withoutUnits(army, [unit])];
  return { label: `Delete ${unitName(unit, library)}`, put, remove: [] };
}

/** The army that a thing in the bin was taken out of. */
export function homeOf(thing: Binnable, records: Records): Army | undefined {
  const id = thing.kind === 'unit' ? thing.armyId : thing.kind === 'profile' && thing.deletedFrom;
  return id ? records.get('army', id) : undefined;
}

/** What the bin lists. Profiles that went there with an army are part of it. */
export function binListing(records: Records): Binnable[] {
  const withArmies = fieldedBy(records.binned('army'), records);
  return binContents(records).filter(
    (thing) => thing.kind !== 'profile' || thing.deletedFrom !== undefined || !withArmies.has(thing),
  );
}

/** Brings a thing back. A profile or a unit rejoins its army, which comes out of the bin too if it has gone there since. */
export function recover(thing: Binnable, library: Records & Stamps): Change {
  const home = homeOf(thing, library);
  const whole = home
    ? rejoined(home, thing.kind === 'unit' ? thing.unit : unitLeftBy(thing as Profile, library), library)
    : thing;
  const profiles = (whole.kind === 'army' ? profilesOf(whole.units, library) : [])
    .filter(({ deletedAt }) => deletedAt !== undefined)
    .map(withoutHome);
  const { put } = restoreFromBin([...profiles, whole]);
  return { label: `Restore ${nameOf(thing)}`, put, remove: thing.kind === 'unit' ? [thing.id] : [] };
}

/**
 * Removes a thing from the bin for good. An army takes the binned profiles that were its alone, and a rule set leaves
 * its profiles their cards and their costs.
 */
export function destroy(thing: Binnable, records: Records): Change {
  const armies = [...records.all('army'), ...records.binned('army')];
  const own = fieldedBy(thing.kind === 'army' ? [thing] : [], records);
  const kept = fieldedBy(
    armies.filter(({ id }) => id !== thing.id),
    records,
  );
  const profiles = records
    .binned('profile')
    .filter((profile) => (own.has(profile) || profile.deletedFrom === thing.id) && !kept.has(profile));
  const { put, remove } = deleteForGood([...profiles, thing], records);
  const left =
    thing.kind === 'ruleSet'
      ? put.map((record) => outliving(record, records.games.find(records, thing.id)))
      : put;
  return { label: `Delete ${nameOf(thing)} for good`, put: left, remove };
}
