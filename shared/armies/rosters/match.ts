import { same } from '../../base/json';
import type { Records } from '../../records/records';
import { profilesOf } from '../edits';
import type { Army, ArmyUnit } from '../records';
import type { DraftMember } from './reading/members';
import type { RosterDraft } from './reading/read-roster';
import type { DraftUnit } from './reading/units';
import { sameSystem } from './systems';

export type ArmyMember = ArmyUnit['members'][number];

/**
 * The armies that a roster could be a newer copy of. `likeliest` is a guess. `certain` has both its id and its name,
 * and is the only one that has, or the only one of those that still goes by that name.
 */
export function earlierCopies(
  draft: RosterDraft,
  records: Records,
): { armies: Army[]; likeliest?: Army; certain?: Army } {
  const armies = records
    .all('army')
    .filter(({ roster }) => roster && sameSystem(roster.system, draft.system));
  const byId = armies.filter(({ roster }) => draft.id !== '' && roster!.id === draft.id);
  const named = (army: Army): boolean => army.roster!.name === draft.name;
  // A list that is saved under another name keeps its id, and two that were never named share a name alone.
  const sharesUnits = ({ units }: Army): boolean =>
    draft.units.some((unit) => unit.id && units.some(({ origin }) => origin?.name === unit.name));
  const twins = byId.filter(named);
  const certain = twins.length === 1 ? twins[0] : twins.find(({ name }) => name === draft.name);
  return {
    armies,
    certain,
    likeliest:
      certain ?? twins.at(-1) ?? byId.findLast(sharesUnits) ?? armies.filter(named).findLast(sharesUnits),
  };
}

/** Gives each of the new at most one of the old, by the first test that any pair passes. */
function pairUp<New, Old>(
  fresh: readonly New[],
  old: readonly Old[],
  tests: ((a: New, b: Old) => boolean)[],
): (Old | undefined)[] {
  const left = [...old];
  const pairs = fresh.map((): Old | undefined => undefined);
  for (const test of tests) {
    for (const [at, item] of fresh.entries()) {
      const found = pairs[at] ? -1 : left.findIndex((other) => test(item, other));
      if (found >= 0) pairs[at] = left.splice(found, 1)[0];
    }
  }
  return pairs;
}

/** The army's unit for each of the draft's. Some programs give new ids at each export, so twins go by their contents. */
export function matchUnits(
  draft: RosterDraft,
  army: Army | undefined,
  records: Records,
): (ArmyUnit | undefined)[] {
  const old = army?.units.filter(({ origin }) => origin) ?? [];
  const named = (unit: DraftUnit, { origin }: ArmyUnit): boolean => unit.name === origin!.name;
  const ofEntry = (unit: DraftUnit, { origin }: ArmyUnit): boolean => unit.entryId === origin!.entryId;
  return pairUp(draft.units, old, [
    (unit, other) => unit.id !== '' && unit.id === other.origin!.id && ofEntry(unit, other),
    (unit, other) =>
      named(unit, other) &&
      same(
        unit.members.map(({ freeForm, count }) => [freeForm, count]),
        profilesOf([other], records).map(({ stats }, at) => [
          stats.freeForm,
          other.members[at]!.origin?.count,
        ]),
      ),
    named,
    (unit, other) => unit.entryId !== '' && ofEntry(unit, other),
  ]);
}

/** The earlier member for each of a unit's. A unit of one is the same whatever its member is called. */
export function matchMembers(
  { members }: DraftUnit,
  earlier: ArmyUnit | undefined,
): (ArmyMember | undefined)[] {
  const old = earlier?.members.filter(({ origin }) => origin) ?? [];
  return pairUp(members, old, [
    ({ name }, { origin }) => name === origin!.name,
    () => members.length === 1 && old.length === 1,
  ]);
}

/** A count that the player corrected stands, until the roster itself changes that number. */
export function countFor({ count }: DraftMember, earlier: ArmyMember | undefined): number {
  return earlier?.origin?.count === count ? earlier.count : count;
}
