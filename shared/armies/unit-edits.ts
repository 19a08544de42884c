import type { Field } from '../base/fields';
import { copy, type Json } from '../base/json';
import { freeName, nameOf } from '../base/names';
import { moveToBin } from '../records/bin';
import type { Making, Change } from '../records/changes';
import type { Records, Stamps } from '../records/records';
import type { RuleSet } from '../rules/rule-set';
import { leaving, leftIdle } from './bin';
import { profilesOf, unitName } from './edits';
import { miniaturesOf, type Link } from './holdings';
import { musterUnit, optionsUnder } from './muster';
import type { Offer } from './offers';
import type { Army, ArmyUnit, Profile } from './records';

/** A unit where it stands: all that an edit of it needs. */
export interface Posting {
  army: Army;
  unit: ArmyUnit;
  rules: RuleSet;
  library: Records & Stamps;
}

type Members = ArmyUnit['members'];

export function editUnit(
  { army, unit }: Posting,
  label: string,
  edits: Partial<ArmyUnit>,
  profiles: Profile[] = [],
): Change {
  const units = army.units.map((each) => (each.id === unit.id ? { ...each, ...edits } : each));
  return { label, put: [...profiles, { ...army, units }], remove: [] };
}

function needOf({ army, unit, rules, library }: Posting, members: Members): number {
  const options = optionsUnder(rules, library, army.houseRulesId);
  return miniaturesOf(musterUnit({ ...unit, members }, library), rules, options);
}

function recruit(
  { rules, library }: Pick<Posting, 'rules' | 'library'>,
  offer: Offer,
  namesTaken: Profile[],
): { members: Members; profiles: Profile[] } {
  const profiles: Profile[] = [];
  const members = offer.members.map(({ profileId, name, stats, notes = '', count }) => {
    if (profileId) return { profileId, count };
    const id = library.newId();
    profiles.push({
      kind: 'profile',
      id,
      ruleSet: rules.id,
      name: freeName(name, namesTaken),
      stats: copy(stats),
      notes,
    });
    return { profileId: id, count };
  });
  return { members, profiles };
}

/** The unit's links, with more figures of the offer's entry if it has one. */
function linksWith(posting: Posting, { entry }: Offer, members: Members): Pick<ArmyUnit, 'links'> {
  if (!entry) return {};
  const links = posting.unit.links ?? [];
  const count = needOf(posting, members) + (links.find(({ entryId }) => entryId === entry.id)?.count ?? 0);
  return { links: [...links.filter(({ entryId }) => entryId !== entry.id), { entryId: entry.id, count }] };
}

/** Adds a unit at the end of an army, under a name that no other has. */
export function addUnit(army: Army, offer: Offer, rules: RuleSet, library: Records & Stamps): Making {
  const named = rules.army.shape === 'units' || offer.members.length > 1;
  const { members, profiles } = recruit(
    { rules, library },
    offer,
    named ? [] : profilesOf(army.units, library),
  );
  const others = army.units.map((unit) => ({ name: unitName(unit, library) }));
  const name = named ? freeName(offer.source === 'new' ? 'New unit' : offer.name, others) : '';
  const unit: ArmyUnit = { id: library.newId(), name, traits: copy(offer.traits ?? {}), members };
  const units = [...army.units, { ...unit, ...linksWith({ army, unit, rules, library }, offer, members) }];
  const label = `Add ${name || offer.name} to ${nameOf(army)}`;
  return { id: unit.id, change: { label, put: [...profiles, { ...army, units }], remove: [] } };
}

/** Mixes an offer into a unit, and gives the id of its profile. One that the unit has already grows instead. */
export function addMember(posting: Posting, offer: Offer): Making {
  const { unit, library } = posting;
  const { members: joining, profiles } = recruit(posting, offer, profilesOf([unit], library));
  const members = copy(unit.members);
  for (const member of joining) {
    const present = members.find(({ profileId }) => profileId === member.profileId);
    if (present) present.count += member.count;
    else members.push(member);
  }
  const label = `Add ${offer.name} to ${unitName(unit, library)}`;
  const change = editUnit(posting, label, { members, ...linksWith(posting, offer, joining) }, profiles);
  return { id: joining[0]!.profileId, change };
}

/** A unit that was linked in full stays so as it grows: its largest link takes the new figures. */
export function setCount(posting: Posting, profile: Profile, count: number): Change {
  const { unit } = posting;
  const members = unit.members.map((member) =>
    member.profileId === profile.id ? { ...member, count } : member,
  );
  const label = `Change the number of ${nameOf(profile)}`;
  const links: Link[] = copy(unit.links ?? []);
  const linked = links.reduce((sum, link) => sum + link.count, 0);
  const [largest] = links.toSorted((a, b) => b.count - a.count);
  if (!largest || linked < needOf(posting, unit.members)) return editUnit(posting, label, { members });
  largest.count += Math.max(0, needOf(posting, members) - linked);
  return editUnit(posting, label, { members, links });
}

/** Some games take casualties in this order. The place is counted from 0. */
export function moveMember(posting: Posting, profile: Profile, place: number): Change {
  const moving = posting.unit.members.filter(({ profileId }) => profileId === profile.id);
  const members = posting.unit.members
    .filter((member) => !moving.includes(member))
    .toSpliced(place, 0, ...moving);
  return editUnit(posting, `Move ${nameOf(profile)}`, { members });
}

/** The profile goes to the bin if nothing else has a use for it. */
export function removeMember(posting: Posting, profile: Profile): Change {
  const { army, unit, library } = posting;
  const members = unit.members.filter(({ profileId }) => profileId !== profile.id);
  const idle = leftIdle(army, [unit], library).filter(({ id }) => id === profile.id);
  const binned = moveToBin(
    idle.map((each) => leaving(each, army)),
    library,
  ).put as Profile[];
  return editUnit(posting, `Remove ${nameOf(profile)} from ${unitName(unit, library)}`, { members }, binned);
}

/** The names of the other units and the entries that an edit of this unit's profile also changes. */
export function sharersOf({ army, unit, library }: Posting, profile: Profile): string[] {
  const units = library
    .all('army')
    .flatMap((other) =>
      other.units
        .filter(
          ({ id, members }) => id !== unit.id && members.some(({ profileId }) => profileId === profile.id),
        )
        .map((each) => unitName(each, library) + (other.id === army.id ? '' : ` of ${nameOf(other)}`)),
    );
  const entries = library.all('entry').filter(({ profiles }) => profiles?.[profile.ruleSet] === profile.id);
  return [...units, ...entries.map((entry) => `the entry ${nameOf(entry)}`)];
}

/** Gives a unit its own copy of a profile that it shared, and gives the copy's id. */
export function unshare(posting: Posting, profile: Profile): Making {
  const { unit, library } = posting;
  const own = { ...copy(profile), id: library.newId() };
  const members = unit.members.map((member) =>
    member.profileId === profile.id ? { ...member, profileId: own.id } : member,
  );
  return {
    id: own.id,
    change: editUnit(posting, `Give ${unitName(unit, library)} its own ${nameOf(profile)}`, { members }, [
      own,
    ]),
  };
}

export function setUnitTrait(posting: Posting, field: Field, value: Json): Change {
  const { unit, library } = posting;
  return editUnit(posting, `Change ${field.label} of ${unitName(unit, library)}`, {
    traits: { ...unit.traits, [field.id]: value },
  });
}
