import { pointsIn } from '../../armies/currencies';
import type { ArmyMember, BinnedUnit, Army, ArmyUnit, Profile } from '../../armies/records';
import { factionOf, type RosterOrigin } from '../../armies/rosters/origin';
import { linesIn, type ModelLine } from '../../armies/rosters/reading/lines';
import { readRoster, type RosterDraft } from '../../armies/rosters/reading/read-roster';
import { flatten, treeBytes, type Selection } from '../../armies/rosters/reading/tree';
import { groupsOf } from '../../base/groups';
import { InputError } from '../../base/input-error';
import type { JsonObject } from '../../base/json';
import type { Cost } from '../../engine/datasheet';
import type { Keep } from '../../records/kept-files';
import { typedCost, unfolded, withFrozenDatasheets } from './free-forms';

// Format 1 made a profile of each line of a roster's units, and held the roster's file as a record. Each tree is read
// again from that file. What cannot be found in it stays a profile, with a datasheet. This leans on today's reader, so
// tests/unit/app/stored-rosters.test.ts pins what it gives.

type OldMember = { profileId: string; count: number; origin?: { name: string; count: number } };
type OldUnit = Pick<ArmyUnit, 'id' | 'name' | 'traits' | 'links'> & {
  members: OldMember[];
  origin?: { id: string; entryId: string; name: string; force: number };
};
type OldProfile = Omit<Profile, 'deletedAs'> & {
  deletedAs?: { unit: Omit<OldUnit, 'members'>; member: Omit<OldMember, 'profileId'> };
};
type OldArmy = Omit<Army, 'units' | 'roster'> & {
  units: OldUnit[];
  roster?: Omit<RosterOrigin, 'original'> & { system: string; fileId: string };
};
type OldFile = { id: string; ending: string; gzip: string };

/** An original as it is now kept, with its tree unless it can no longer be read. */
type Source = { original: string; read?: { draft: RosterDraft; tree: string } };
type Line = RosterDraft['units'][number]['members'][number];
type Profiles = Map<string, { holder: OldProfile; lump: Cost[] }>;

async function sourceOf({ gzip, ending }: OldFile, keep: Keep): Promise<Source> {
  const packed = Uint8Array.from(atob(gzip), (character) => character.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const original = await keep(bytes, ending);
  const draft = await readRoster(bytes).catch((error: unknown) => {
    // Any other failure may pass, and must not cost an army its tree for good.
    if (error instanceof InputError) return null;
    throw error;
  });
  return draft
    ? { original, read: { draft, tree: await keep(treeBytes(draft.tree), 'json') } }
    : { original };
}

/** Its selection's place. Twins without ids are told apart by their sizes and costs, and then by their order. */
function placeOf(
  unit: OldUnit,
  draft: RosterDraft,
  profiles: Profiles,
  taken: Set<number>,
): number | undefined {
  const { id, entryId, name, force } = unit.origin!;
  const lump = unit.members.flatMap(({ profileId }) => profiles.get(profileId)?.lump ?? []);
  const likeness = (place: number): number => {
    const { members, costs } = draft.units[place]!;
    const sized = unit.members.filter(({ origin }) =>
      members.some((each) => each.name === origin?.name && each.count === origin.count),
    );
    return sized.length + Number(pointsIn(costs) === pointsIn(lump));
  };
  return draft.tree.selections
    .flatMap((top, place) => (top.id === id && top.entryId === entryId && !taken.has(place) ? place : []))
    .filter((place) => draft.units[place]!.name === name && draft.units[place]!.force === force)
    .sort((a, b) => likeness(b) - likeness(a))[0];
}

/** A count that was corrected changed no cost, and goes on changing none. */
function paidFor(line: Line, count: number): ArmyMember['origin'] {
  return { ...line, ...(count !== line.count && { paidFor: count }) };
}

function lineOf(old: OldMember, line: Line, profiles: Profiles): ArmyMember {
  const { name, stats, notes } = profiles.get(old.profileId)!.holder;
  const count = old.count === old.origin!.count ? line.count : old.count;
  const own = {
    ...(name !== old.origin!.name && { name }),
    ...(Object.keys(stats).length > 0 && { stats }),
    ...(notes && { notes }),
  };
  return {
    profileId: old.profileId,
    count,
    origin: paidFor(line, count),
    ...(Object.keys(own).length > 0 && { own }),
  };
}

/** Whether format 1 took all of a line's figures for wargear, so that its absence was not the player's doing. */
function wasOverlooked({ figures }: ModelLine, top: Selection): boolean {
  const hasModel = flatten(top).some(({ type }) => type === 'model');
  return figures.every(
    ({ selection }) =>
      selection !== top &&
      selection.type !== 'model' &&
      selection.profiles.length === 0 &&
      (hasModel || !top.selections.includes(selection)),
  );
}

/** A player who made up for the overlooked lines by raising another's count keeps that number of figures. */
function withOverlooked(members: ArmyMember[], lines: Line[], unitId: string): ArmyMember[] {
  if (lines.length === 0) return members;
  const surplusOf = ({ count, origin }: ArmyMember): number => Math.max(0, count - (origin?.count ?? count));
  const surplus = members.reduce((sum, member) => sum + surplusOf(member), 0);
  let left = surplus || lines.reduce((sum, { count }) => sum + count, 0);
  const found = lines.map((line, at) => {
    const count = at === lines.length - 1 ? left : Math.min(left, line.count);
    left -= count;
    return { profileId: `${unitId}-${line.key}`, count, origin: paidFor(line, count) };
  });
  const guessed = (member: ArmyMember): ArmyMember => {
    const { key, name, count } = member.origin!;
    return { ...member, count, origin: { key, name, count } };
  };
  return [...members.map((member) => (surplusOf(member) > 0 ? guessed(member) : member)), ...found];
}

function unitFromTree(
  unit: OldUnit,
  { read }: Source,
  profiles: Profiles,
  taken: Set<number>,
): ArmyUnit | undefined {
  const place = unit.origin && read && placeOf(unit, read.draft, profiles, taken);
  if (place === undefined) return undefined;
  const { name, force, setting, members: lines } = read!.draft.units[place]!;
  const top = read!.draft.tree.selections[place]!;
  const inFull = (line: Line): ModelLine | undefined => linesIn(top)[lines.indexOf(line)];
  const left = [...lines];
  const imported = unit.members.filter(({ origin }) => origin);
  const members = unit.members.map((old): ArmyMember | undefined => {
    if (!old.origin) return { profileId: old.profileId, count: old.count };
    const named = left.filter((line) => line.name === old.origin!.name);
    const alone = lines.length === 1 && imported.length === 1 ? lines[0] : undefined;
    const stats = profiles.get(old.profileId)?.holder.datasheet?.lines[0];
    const line =
      named.find(({ count }) => count === old.origin!.count) ??
      named[0] ??
      alone ??
      left.find((each) => stats && inFull(each)?.statLine?.name === stats.name);
    return line && profiles.has(old.profileId)
      ? lineOf(old, left.splice(left.indexOf(line), 1)[0]!, profiles)
      : undefined;
  });
  if (!members.every((member) => member !== undefined)) return undefined;
  taken.add(place);
  const overlooked = left.filter((line) => !setting && wasOverlooked(inFull(line)!, top));
  return {
    ...unit,
    members: withOverlooked(members, overlooked, unit.id),
    origin: { tree: read!.tree, place, name, force },
    ...(setting && { setting }),
  };
}

function unitOfProfiles({ origin, ...unit }: OldUnit, profiles: Profiles): ArmyUnit {
  return {
    ...unit,
    members: unit.members.map(({ profileId, count }) => ({ profileId, count })),
    ...typedCost(
      unit.members.flatMap(({ profileId }) => profiles.get(profileId)?.lump ?? []),
      unit.members.map(({ profileId, count }) => (profiles.get(profileId)?.holder.datasheet ? count : 0)),
    ),
    ...(origin && unit.members.every((member) => member.origin?.count === 0) && { setting: true }),
  };
}

function armyFrom({ roster, ...army }: OldArmy, source: Source | undefined, profiles: Profiles): Army {
  const taken = new Set<number>();
  const units = army.units.map(
    (unit) => (source && unitFromTree(unit, source, profiles, taken)) ?? unitOfProfiles(unit, profiles),
  );
  if (!roster || !source) return { ...army, units };
  const { id, name, notes, costs, forces, system } = roster;
  return {
    ...army,
    units,
    game: system,
    faction: factionOf(roster),
    roster: { id, name, notes, costs, forces, original: source.original },
  };
}

/** The profiles in the bin that left one unit together, as that unit. */
function unitLeftBy(group: OldProfile[]): OldUnit {
  return {
    ...group[0]!.deletedAs!.unit,
    members: group.map(({ id, deletedAs }) => ({ ...deletedAs!.member, profileId: id })),
  };
}

export async function withRosterTrees(records: JsonObject[], keep: Keep): Promise<JsonObject[]> {
  const ofKind = <Old>(kind: string): Old[] => records.filter((record) => record.kind === kind) as Old[];
  const profiles: Profiles = new Map(ofKind<OldProfile>('profile').map((old) => [old.id, unfolded(old)]));
  const sources = new Map<string, Source>();
  for (const file of ofKind<OldFile>('rosterFile')) sources.set(file.id, await sourceOf(file, keep));
  const sourceFor = new Map(
    ofKind<OldArmy>('army').map(({ id, roster }) => [id, sources.get(roster?.fileId ?? '')]),
  );
  const armies = ofKind<OldArmy>('army').map((army) => armyFrom(army, sourceFor.get(army.id), profiles));

  /** What takes the place of a record, by its id. Null for one that is needed no more. */
  const changed = new Map<string, object | null>([...sources.keys()].map((id) => [id, null]));
  const members = armies.flatMap(({ units }) => units).flatMap((unit) => unit.members);
  const needed = new Set([
    ...members.flatMap(({ profileId, origin }) => (origin ? [] : profileId)),
    ...ofKind<{ profiles?: Record<string, string> }>('entry').flatMap((entry) =>
      Object.values(entry.profiles ?? {}),
    ),
  ]);
  for (const [id, { holder }] of profiles) changed.set(id, holder);
  for (const { profileId } of members) if (!needed.has(profileId)) changed.set(profileId, null);
  for (const army of armies) changed.set(army.id, army);

  const leavers = [...profiles.values()].flatMap(({ holder }) => (holder.deletedAs ? holder : []));
  for (const group of groupsOf(
    leavers,
    ({ deletedFrom, deletedAs }) => `${deletedFrom} ${deletedAs!.unit.id}`,
  )) {
    const [old, { id, name, deletedFrom: armyId = '', deletedAt = '' }] = [unitLeftBy(group), group[0]!];
    const source = sourceFor.get(armyId);
    const pure = group.every((each) => each.deletedAs!.member.origin && !needed.has(each.id));
    const unit = source && pure && unitFromTree(old, source, profiles, new Set());
    const stands = armies.some((army) => army.id === armyId && army.units.some((each) => each.id === old.id));
    for (const profile of group) {
      const { members, ...rest } = unitOfProfiles(old, profiles);
      const { count } = members[group.indexOf(profile)]!;
      changed.set(profile.id, unit ? null : { ...profile, deletedAs: { unit: rest, member: { count } } });
    }
    if (unit)
      changed.set(id, {
        kind: 'unit',
        id,
        name: stands ? name : unit.name || name,
        armyId,
        unit,
        deletedAt,
      } satisfies BinnedUnit);
  }

  return records
    .filter(({ id }) => changed.get(id as string) !== null)
    .map((record) => (changed.get(record.id as string) ?? withFrozenDatasheets(record)) as JsonObject);
}
