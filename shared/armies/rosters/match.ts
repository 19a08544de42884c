import { groupsOf } from '../../base/groups';
import type { Records } from '../../records/records';
import type { ArmyMember, Army, ArmyUnit } from '../records';
import { sameGame } from './games';
import { isFromText } from './origin';
import { described } from './reading/datasheets';
import { linesIn } from './reading/lines';
import { inBrief, type DraftUnit, type RosterDraft } from './reading/read-roster';
import type { RosterTree, Selection } from './reading/tree';
import { selectionAt } from './resolve';

type Line = DraftUnit['members'][number];

/** Whether a newer copy of its army's roster has a say in it. */
export const followsRoster = ({ origin }: ArmyUnit): boolean => origin?.force !== undefined;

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
    .filter(
      ({ roster, game = '' }) =>
        roster && (sameGame(game, draft.system) || (!draft.system && isFromText(roster))),
    );
  const byId = armies.filter(({ roster }) => draft.id !== '' && roster!.id === draft.id);
  const named = (army: Army): boolean => army.roster!.name === draft.name;
  // A list that is saved under another name keeps its id, and two that were never named share a name alone.
  const sharesUnits = ({ units }: Army): boolean =>
    draft.units.some((unit) => !unit.setting && units.some(({ origin }) => origin?.name === unit.name));
  const twins = byId.filter(named);
  const certain = twins.length === 1 ? twins[0] : twins.find(({ name }) => name === draft.name);
  return {
    armies,
    certain,
    likeliest:
      certain ?? twins.at(-1) ?? byId.findLast(sharesUnits) ?? armies.filter(named).findLast(sharesUnits),
  };
}

/** Gives each of the new at most one of the old, by the first of their keys that they share. An empty key is none. */
function pairUp<Old>(fresh: readonly string[][], old: readonly [Old, string[]][]): (Old | undefined)[] {
  const pairs = fresh.map((): Old | undefined => undefined);
  const taken = new Set<Old>();
  for (const test of fresh[0]?.keys() ?? []) {
    const free = old.filter(([item, keys]) => keys[test] && !taken.has(item));
    const waiting = new Map(
      groupsOf(free, ([, keys]) => keys[test]!).map((group) => [group[0]![1][test], group]),
    );
    for (const [at, keys] of fresh.entries()) {
      const [found] = (!pairs[at] && waiting.get(keys[test])?.shift()) || [];
      if (found) taken.add((pairs[at] = found));
    }
  }
  return pairs;
}

/** Some programs give new ids at each export, so twins go by their contents. */
function keysOf(top: Selection, tree: RosterTree): string[] {
  const { name, costs, members } = inBrief(top, tree);
  const contents = JSON.stringify([name, costs, members.map(({ count }) => count), described(top)]);
  return [top.id && `${top.id}\n${top.entryId}`, contents, `"${name}`, top.entryId];
}

const keysIn = (tree: RosterTree): string[][] => tree.selections.map((top) => keysOf(top, tree));

/** The tree of an army's last import. A unit that has come back from the bin may be of an older one. */
function lastTree(units: ArmyUnit[], records: Records): RosterTree | undefined {
  const [most] = groupsOf(units, ({ origin }) => origin!.tree).sort((a, b) => b.length - a.length);
  return most && selectionAt(most[0]!.origin!, records)?.tree;
}

/**
 * The army's unit for each of the draft's, and the places of those that its last roster had and the player deleted.
 * Where the army's tree is lost, they go by their names alone.
 */
export function matchUnits(
  { tree }: RosterDraft,
  army: Army | undefined,
  records: Records,
): { matches: (ArmyUnit | undefined)[]; deleted: Set<number> } {
  if (!army) return { matches: tree.selections.map(() => undefined), deleted: new Set() };
  const units = army.units.filter(followsRoster);
  const kept = units.map((unit): [ArmyUnit, string[]] => {
    const found = selectionAt(unit.origin!, records);
    return [unit, found ? keysOf(found.top, found.tree) : ['', '', `"${unit.origin!.name}`, '']];
  });
  const last = lastTree(units, records);
  const [before, fresh] = [last ? keysIn(last) : [], keysIn(tree)];
  const gone = pairUp(before, kept).flatMap((unit, at): [string[], string[]][] =>
    unit ? [] : [[before[at]!, before[at]!]],
  );
  const pairs = pairUp<ArmyUnit | string[]>(fresh, [...kept, ...gone]);
  // Of twins, the player may have deleted one here and the other in the roster, which still leaves one.
  const paired = new Set(pairs);
  const standIns = pairUp(
    fresh.map((keys, at) => (Array.isArray(pairs[at]) ? keys : keys.map(() => ''))),
    kept.filter(([unit]) => !paired.has(unit)),
  );
  const matches = pairs.map((pair, at) => (Array.isArray(pair) ? standIns[at] : pair));
  return { matches, deleted: new Set([...pairs.keys()].filter((at) => pairs[at] && !matches[at])) };
}

/**
 * The earlier member for each line of `top`, which was `before`. A line's name can change with its number or its weapons,
 * so its stat line also tells it. A unit of one is the same whatever its member is called.
 */
export function matchMembers(
  { members }: DraftUnit,
  earlier: ArmyUnit | undefined,
  [before, top]: [Selection | undefined, Selection],
): (ArmyMember | undefined)[] {
  const old = earlier?.members.filter(({ origin }) => origin) ?? [];
  const keysOf = ({ key, name }: Line, among: readonly unknown[], within?: Selection): string[] => [
    `"${name}`,
    (within && linesIn(within).find((line) => line.key === key)?.statLine?.name) ?? '',
    among.length === 1 ? 'alone' : '',
  ];
  return pairUp(
    members.map((line) => keysOf(line, members, top)),
    old.map((member) => [member, keysOf(member.origin!, old, before)]),
  );
}

/** The same, for the unit at a place in a newer copy of a roster. */
export function matchMembersAt(
  { units, tree }: RosterDraft,
  place: number,
  earlier: ArmyUnit | undefined,
  records: Records,
): (ArmyMember | undefined)[] {
  const before = earlier && selectionAt(earlier.origin!, records);
  return matchMembers(units[place]!, earlier, [before?.top, tree.selections[place]!]);
}

/** A count that the player changed stands, until the roster itself changes that number. */
export function countFor({ count }: Line, earlier: ArmyMember | undefined): number {
  return earlier?.origin?.count === count ? earlier.count : count;
}
