import { copy, type JsonObject } from '../../base/json';
import { freeName, nameOf } from '../../base/names';
import { isPoints } from '../../games/home-made/free-form';
import { moveToBin } from '../../records/bin';
import type { Making } from '../../records/changes';
import type { Records, Stamps } from '../../records/records';
import { filesLeftBy, leaving, leftIdle } from '../bin';
import { fitLinks, type Link } from '../holdings';
import type { Army, ArmyUnit, Profile } from '../records';
import { countFor, matchMembers, matchUnits } from './match';
import type { RosterOrigin } from './origin';
import type { RosterDraft } from './reading/read-roster';
import { ruleSetForSystem } from './systems';

export interface RosterChoices {
  /** For a new army. */
  colour: string;
  /** The army that this is a newer copy of. */
  replacing?: Army;
  /** Corrections, by the places of a unit and of its member. */
  counts?: Record<`${number} ${number}`, number>;
  /** The entry that stands for a unit, by the unit's place. */
  entries?: Record<number, string>;
}

const sum = (counted: { count: number }[]): number => counted.reduce((all, { count }) => all + count, 0);

function limitOf(costs: RosterOrigin['costs']): number {
  return Math.floor((costs.find(({ name }) => isPoints(name)) ?? costs[0])?.limit ?? 0);
}

/** A unit that was linked in full stays so as it grows, and one that shrinks frees what it no longer needs. */
function linksFor(
  members: ArmyUnit['members'],
  earlier: ArmyUnit | undefined,
  entryId: string | undefined,
): Link[] {
  if (entryId) return [{ entryId, count: sum(members) }];
  const links = fitLinks(earlier?.links ?? [], sum(members));
  const [largest] = links.toSorted((a, b) => b.count - a.count);
  if (largest && sum(earlier!.links!) >= sum(earlier!.members)) largest.count += sum(members) - sum(links);
  return links;
}

/** What the player has changed since the last import stays. Anything else follows the roster. */
function theirsOr<Value>(fresh: Value, present: Value | undefined, imported: Value | undefined): Value {
  return present === undefined || present === imported ? fresh : present;
}

/** Units and profiles that were there before keep their ids, and with those their links and photos. */
function unitsFrom(
  draft: RosterDraft,
  { replacing, counts = {}, entries = {} }: RosterChoices,
  ruleSet: string,
  library: Records & Stamps,
): { units: ArmyUnit[]; profiles: Profile[] } {
  const profiles = new Map<string, Profile>();
  const matches = matchUnits(draft, replacing, library);
  const elsewhere = library
    .all('army')
    .filter(({ id }) => id !== replacing?.id)
    .flatMap(({ units }) => units);
  const shared = new Set(elsewhere.flatMap(({ members }) => members.map(({ profileId }) => profileId)));
  const units = draft.units.map((unit, place): ArmyUnit => {
    const earlier = matches[place];
    const before = matchMembers(unit, earlier);
    const imported = unit.members.map((member, at) => {
      const old = library.get('profile', before[at]?.profileId ?? '');
      const id = old && !shared.has(old.id) && !profiles.has(old.id) ? old.id : library.newId();
      const name = theirsOr(member.name, old?.name, before[at]?.origin?.name);
      const stats = { ...old?.stats, freeForm: copy(member.freeForm) as JsonObject };
      profiles.set(id, { kind: 'profile', id, ruleSet, name, stats, notes: old?.notes ?? '' });
      const count = counts[`${place} ${at}`] ?? countFor(member, before[at]);
      return { profileId: id, count, origin: { name: member.name, count: member.count } };
    });
    const members = [...imported, ...(earlier?.members.filter(({ origin }) => !origin) ?? [])];
    const links = linksFor(members, earlier, entries[place]);
    return {
      id: earlier?.id ?? library.newId(),
      name: theirsOr(unit.name, earlier?.name, earlier?.origin?.name),
      traits: earlier?.traits ?? {},
      members,
      ...(links.length > 0 && { links }),
      origin: { id: unit.id, entryId: unit.entryId, name: unit.name, force: unit.force },
    };
  });
  const own = replacing?.units.filter(({ origin }) => !origin) ?? [];
  return { units: [...units, ...own], profiles: [...profiles.values()] };
}

/** Makes an army of a roster, or brings one up to date with it. */
export function importRoster(draft: RosterDraft, choices: RosterChoices, library: Records & Stamps): Making {
  const { replacing: old } = choices;
  const ruleSet = old?.ruleSet ?? ruleSetForSystem(draft.system, library);
  const { units, profiles } = unitsFrom(draft, choices, ruleSet, library);
  const file = { kind: 'rosterFile' as const, id: library.newId(), ...draft.original };
  const { id, name, system, notes, costs } = draft;
  const forces = draft.forces.map(({ name, catalogue, depth }) => ({ name, catalogue, depth }));
  const others = library.all('army').filter((other) => other.id !== old?.id);
  const army: Army = {
    kind: 'army',
    id: old?.id ?? library.newId(),
    ruleSet,
    name: freeName(theirsOr(name, old?.name, old?.roster?.name), others),
    colour: old?.colour ?? choices.colour,
    houseRulesId: old?.houseRulesId ?? null,
    traits: {
      ...old?.traits,
      points: theirsOr(limitOf(costs), old?.traits.points, limitOf(old?.roster?.costs ?? [])),
    },
    units,
    notes: theirsOr(notes, old?.notes, old?.roster?.notes),
    roster: { id, name, system, notes, costs, forces, fileId: file.id },
  };
  const put = [file, ...profiles, army];
  if (!old) return { id: army.id, change: { label: `Import ${nameOf(army)}`, put, remove: [] } };

  const kept = new Set(units.flatMap(({ members }) => members.map(({ profileId }) => profileId)));
  const gone = leftIdle(old, old.units, library).filter((profile) => !kept.has(profile.id));
  const binned = moveToBin(
    gone.map((profile) => leaving(profile, old)),
    library,
  ).put;
  const remove = filesLeftBy(old, library);
  return { id: army.id, change: { label: `Update ${nameOf(army)}`, put: [...put, ...binned], remove } };
}
