import type { Field } from '../base/fields';
import { copy, type Json } from '../base/json';
import { freeName, nameOf } from '../base/names';
import { moveToBin } from '../records/bin';
import type { Making, Change } from '../records/changes';
import type { Records, Stamps } from '../records/records';
import type { RuleSet } from '../rules/rule-set';
import { binnedLines, leaving, leftIdle } from './bin';
import { costKey, keyedLines, PRICED_FOR, typedCurrencies, valueKey, withCorrection } from './corrections';
import { profilesOf, unitName } from './edits';
import { miniaturesOf, type Link } from './holdings';
import { figuresWithSheets, musterUnit, optionsUnder, sheetsOf } from './muster';
import type { Offer } from './offers';
import type { ArmyMember, Army, ArmyUnit, Profile } from './records';

/** A unit where it stands: all that an edit of it needs. */
export interface Posting {
  army: Army;
  unit: ArmyUnit;
  rules: RuleSet;
  library: Records & Stamps;
}

type Members = ArmyUnit['members'];
/** One of a unit's members, by its profile's id or its own. */
export type Named = Pick<Profile, 'id' | 'name'>;

export function editUnit(
  { army, unit }: Posting,
  label: string,
  edits: Partial<ArmyUnit>,
  beside: Change['put'] = [],
): Change {
  const units = army.units.map((each) => (each.id === unit.id ? { ...each, ...edits } : each));
  return { label, put: [...beside, { ...army, units }], remove: [] };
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
  const members = offer.members.map(({ profileId, name, stats, notes = '', count, datasheet, line }) => {
    if (line) return { ...copy(line), profileId: library.newId() };
    if (profileId) return { profileId, count };
    const id = library.newId();
    profiles.push({
      kind: 'profile',
      id,
      ruleSet: rules.id,
      name: freeName(name, namesTaken),
      stats: copy(stats),
      notes,
      ...(datasheet && { datasheet: copy(datasheet) }),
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
  const named = rules.army.shape === 'units' || offer.members.length > 1 || !!offer.selection;
  const { members, profiles } = recruit(
    { rules, library },
    offer,
    named ? [] : profilesOf(army.units, library),
  );
  const others = army.units.map((unit) => ({ name: unitName(unit, library) }));
  const name = named ? freeName(offer.source === 'new' ? 'New unit' : offer.name, others) : '';
  const unit: ArmyUnit = {
    id: library.newId(),
    name,
    traits: copy(offer.traits ?? {}),
    members,
    ...copy(offer.selection),
  };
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
export function setCount(posting: Posting, profile: Named, count: number): Change {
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
export function moveMember(posting: Posting, profile: Named, place: number): Change {
  const moving = posting.unit.members.filter(({ profileId }) => profileId === profile.id);
  const members = posting.unit.members
    .filter((member) => !moving.includes(member))
    .toSpliced(place, 0, ...moving);
  return editUnit(posting, `Move ${nameOf(profile)}`, { members });
}

/** A line of a roster goes to the bin, and so does a profile if nothing else has a use for it. */
export function removeMember(posting: Posting, profile: Named): Change {
  const { army, unit, library } = posting;
  const members = unit.members.filter(({ profileId }) => profileId !== profile.id);
  const idle = leftIdle(army, [unit], library).filter(({ id }) => id === profile.id);
  const binned = moveToBin(
    idle.map((each) => leaving(each, army)),
    library,
  ).put;
  const lines = binnedLines(
    army,
    unit,
    unit.members.filter((member) => !members.includes(member)),
    library,
  );
  return editUnit(posting, `Remove ${nameOf(profile)} from ${unitName(unit, library)}`, { members }, [
    ...binned,
    ...lines,
  ]);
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

/** Edits a line of a roster as its profile would be edited. */
export function editLine(posting: Posting, { id }: Named, label: string, edits: ArmyMember['own']): Change {
  const members = posting.unit.members.map((member) =>
    member.profileId === id ? { ...member, own: { ...member.own, ...edits } } : member,
  );
  return editUnit(posting, label, { members });
}

/** Says that a unit's counts only correct our guesses, so that the roster's cost is for that many. */
export function acceptCounts(posting: Posting): Change {
  const { unit, library } = posting;
  const members = unit.members.map((member) =>
    member.origin ? { ...member, origin: { ...member.origin, paidFor: member.count } } : member,
  );
  return editUnit(posting, `Correct the figures of ${unitName(unit, library)}`, { members });
}

/** Types a unit's cost at its present size, in some currencies. `undefined` goes back to the roster's. */
export function setCosts(posting: Posting, costs: { name: string; value: number | undefined }[]): Change {
  const { unit, library } = posting;
  const typed = costs.reduce(
    (all, { name, value }) => withCorrection(all, costKey(name), value?.toString()),
    unit.corrections,
  );
  const size =
    typedCurrencies(typed).length > 0
      ? String(figuresWithSheets(unit, sheetsOf(unit, library, posting.army)!))
      : undefined;
  return editUnit(posting, `Change the cost of ${unitName(unit, library)}`, {
    corrections: withCorrection(typed, PRICED_FOR, size),
  });
}

/**
 * Types over one thing on a member's datasheet, or on the unit's own; `undefined` takes the correction back. A value
 * is corrected for all of the unit's members that have the same, as when they all carry one weapon.
 */
export function correct(
  posting: Posting,
  memberId: string | null,
  key: string,
  text: string | undefined,
): Change {
  const { unit, library } = posting;
  const label = `Correct ${unitName(unit, library)}`;
  if (memberId === null)
    return editUnit(posting, label, { corrections: withCorrection(unit.corrections, key, text) });
  const models = sheetsOf(unit, library, posting.army)?.models;
  function valueFor(id: string): string | undefined {
    const { lines = [], weapons = [] } = models?.get(id) ?? {};
    return [...keyedLines(lines), ...keyedLines(weapons)]
      .flatMap(([line, { values }]) => values.filter((each) => valueKey(line, each.label) === key))
      .at(0)?.value;
  }
  const given = valueFor(memberId);
  const members = unit.members.map((member) =>
    member.profileId === memberId || (given !== undefined && valueFor(member.profileId) === given)
      ? { ...member, corrections: withCorrection(member.corrections, key, text) }
      : member,
  );
  return editUnit(posting, label, { members });
}
