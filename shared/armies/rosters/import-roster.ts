import { freeName, nameOf } from '../../base/names';
import type { Making } from '../../records/changes';
import type { Keep } from '../../records/kept-files';
import type { Records, Stamps } from '../../records/records';
import { binnedWith } from '../bin';
import { isPoints } from '../currencies';
import { fitLinks, type Link } from '../holdings';
import type { ArmyMember, Army, ArmyUnit } from '../records';
import { gameOfImport, ruleSetForGame } from './games';
import { countFor, followsRoster, matchMembersAt, matchUnits } from './match';
import { factionOf, type RosterOrigin } from './origin';
import { linesIn } from './reading/lines';
import type { RosterDraft } from './reading/read-roster';
import { treeBytes } from './reading/tree';
import { selectionAt } from './resolve';

/** A draft whose two files are in the library. */
export interface KeptRoster extends RosterDraft {
  files: { tree: string; original: string };
}

export async function keepRoster(draft: RosterDraft, keep: Keep): Promise<KeptRoster> {
  const original = await keep(draft.original.bytes, draft.original.ending);
  return { ...draft, files: { original, tree: await keep(treeBytes(draft.tree), 'json') } };
}

export interface RosterChoices {
  /** For a new army. */
  colour: string;
  /** The army that this is a newer copy of, whose trees have been read. */
  replacing?: Army;
  /** Corrections of the guessed counts, which change no cost, by the places of a unit and of its member. */
  counts?: Record<`${number} ${number}`, number>;
  /** The entry that stands for a unit, by the unit's place. */
  entries?: Record<number, string>;
  /** The units that the player deleted from the army return, and do not stay out. */
  bringBack?: boolean;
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

/** Members that were there before keep their ids and corrections. A line that the player took out stays out. */
function membersFrom(
  draft: RosterDraft,
  place: number,
  earlier: ArmyUnit | undefined,
  corrected: (at: number) => number | undefined,
  library: Records & Stamps,
): ArmyMember[] {
  const old = earlier && selectionAt(earlier.origin!, library);
  const before = matchMembersAt(draft, place, earlier, library);
  const imported = draft.units[place]!.members.flatMap((line, at): ArmyMember[] => {
    const [member, typed] = [before[at], corrected(at)];
    const wasThere =
      old && linesIn(old.top).some(({ name, count }) => name === line.name && count === line.count);
    if (!member && wasThere && typed === undefined) return [];
    const paidFor = typed ?? (member?.origin!.count === line.count ? member.origin.paidFor : undefined);
    return [
      {
        ...(member ?? { profileId: library.newId() }),
        count: typed ?? countFor(line, member),
        origin: { ...line, ...(paidFor !== undefined && paidFor !== line.count && { paidFor }) },
      },
    ];
  });
  return [...imported, ...(earlier?.members.filter(({ origin }) => !origin) ?? [])];
}

/** Makes an army of a roster, or brings one up to date with it. Units keep their ids, and so their links and photos. */
export function importRoster(draft: KeptRoster, choices: RosterChoices, library: Records & Stamps): Making {
  const { replacing: old, counts = {}, entries = {}, bringBack = false } = choices;
  const { matches, deleted } = matchUnits(draft, old, library);
  const units = draft.units.flatMap((unit, place): ArmyUnit | [] => {
    if (deleted.has(place) && !bringBack) return [];
    const earlier = matches[place];
    const members = membersFrom(draft, place, earlier, (at) => counts[`${place} ${at}`], library);
    const links = linksFor(members, earlier, entries[place]);
    const { name, force, setting } = unit;
    return {
      ...(earlier ?? { id: library.newId(), traits: {} }),
      name: theirsOr(name, earlier?.name, earlier?.origin?.name),
      members,
      ...(links.length > 0 && { links }),
      origin: { tree: draft.files.tree, place, name, force },
      setting: setting || undefined,
    };
  });
  const { id, name, notes, costs } = draft;
  const forces = draft.forces.map(({ name, catalogue, depth }) => ({ name, catalogue, depth }));
  const others = library.all('army').filter((other) => other.id !== old?.id);
  const game = gameOfImport(draft.system, old, library);
  const army: Army = {
    kind: 'army',
    id: old?.id ?? library.newId(),
    ruleSet: old?.ruleSet ?? ruleSetForGame(game, library),
    name: freeName(theirsOr(name, old?.name, old?.roster?.name), others),
    colour: old?.colour ?? choices.colour,
    houseRulesId: old?.houseRulesId ?? null,
    traits: {
      ...old?.traits,
      points: theirsOr(limitOf(costs), old?.traits.points, limitOf(old?.roster?.costs ?? [])),
    },
    units: [...units, ...(old?.units.filter((unit) => !followsRoster(unit)) ?? [])],
    notes: theirsOr(notes, old?.notes, old?.roster?.notes),
    game,
    recipeId: old?.recipeId,
    faction: theirsOr(factionOf(draft), old?.faction, old?.roster && factionOf(old.roster)),
    roster: { id, name, notes, costs, forces, original: draft.files.original },
  };
  if (!old) return { id: army.id, change: { label: `Import ${nameOf(army)}`, put: [army], remove: [] } };
  const gone = old.units.filter((unit) => followsRoster(unit) && !matches.includes(unit));
  const put = [army, ...binnedWith(old, gone, library)];
  return { id: army.id, change: { label: `Update ${nameOf(army)}`, put, remove: [] } };
}
