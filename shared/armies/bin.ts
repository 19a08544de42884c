import { nameOf } from '../base/names';
import { writtenOut } from '../games/home-made/builder/written-out';
import { binContents, deleteForGood, moveToBin, restoreFromBin, type Binnable } from '../records/bin';
import type { Change } from '../records/changes';
import { isBinned } from '../records/record-set';
import type { Records, Stamps } from '../records/records';
import { usersOf } from '../records/references';
import { profilesOf, unitName, unitOfOne } from './edits';
import { withoutHome, type Army, type ArmyUnit, type Profile } from './records';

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
  const isIt = ({ profileId }: { profileId: string }): boolean => profileId === profile.id;
  const { members, ...unit } = army.units.find((unit) => unit.members.some(isIt))!;
  const member = members.find(isIt)!;
  const deletedAs = { unit, member: { count: member.count, origin: member.origin } };
  return { ...profile, deletedFrom: army.id, deletedAs };
}

/** An army with a profile back in its unit, which is formed again if it has gone. */
function rejoined(army: Army, profile: Profile, stamps: Stamps): Army {
  if (!profile.deletedAs) return { ...army, units: [...army.units, unitOfOne(profile, stamps)] };
  const { unit, member } = profile.deletedAs;
  const units = army.units.some(({ id }) => id === unit.id)
    ? army.units
    : [...army.units, { ...unit, members: [] }];
  const back = { ...member, profileId: profile.id };
  return {
    ...army,
    units: units.map((each) => (each.id === unit.id ? { ...each, members: [...each.members, back] } : each)),
  };
}

/** Takes a unit out of its army. Profiles that are then idle go to the bin, and remember where they were. */
export function dismissUnit(army: Army, unit: ArmyUnit, library: Records & Stamps): Change {
  const idle = leftIdle(army, [unit], library).map((profile) => leaving(profile, army));
  const put = [...moveToBin(idle, library).put, withoutUnits(army, [unit])];
  return { label: `Delete ${unitName(unit, library)}`, put, remove: [] };
}

/** What the bin lists. Profiles that went there with an army are part of it. */
export function binListing(records: Records): Binnable[] {
  const withArmies = fieldedBy(records.binned('army'), records);
  return binContents(records).filter(
    (thing) => thing.kind !== 'profile' || thing.deletedFrom !== undefined || !withArmies.has(thing),
  );
}

/** Brings a thing back. A profile rejoins its army, which comes out of the bin too if it has gone there since. */
export function recover(thing: Binnable, library: Records & Stamps): Change {
  const home = thing.kind === 'profile' && library.get('army', thing.deletedFrom ?? '');
  const whole = home ? rejoined(home, thing, library) : thing;
  const profiles = (whole.kind === 'army' ? profilesOf(whole.units, library) : [])
    .filter(({ deletedAt }) => deletedAt !== undefined)
    .map(withoutHome);
  return { ...restoreFromBin([...profiles, whole]), label: `Restore ${nameOf(thing)}` };
}

/** The id of an army's roster file, if no other army has it too. */
export function filesLeftBy({ id, roster }: Army, records: Records): string[] {
  return roster && usersOf(records, [roster.fileId]).every((user) => user.id === id) ? [roster.fileId] : [];
}

/**
 * Removes a thing from the bin for good. An army takes the binned profiles and the file that were its alone, and a
 * rule set leaves its profiles their cards.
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
  const outliving = put.map((record) =>
    thing.kind === 'ruleSet' && record.kind === 'profile'
      ? { ...record, stats: writtenOut(thing, record.name, record.stats) }
      : record,
  );
  const files = thing.kind === 'army' ? filesLeftBy(thing, records) : [];
  return { label: `Delete ${nameOf(thing)} for good`, put: outliving, remove: [...remove, ...files] };
}
