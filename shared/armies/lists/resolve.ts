import { same } from '../../base/json';
import type { GameData } from '../../catalogues/entries/game-data';
import { evaluate } from '../../catalogues/evaluate';
import type { Currency, Evaluation, Problem } from '../../catalogues/evaluation';
import { filesFor, gameDataIn, lostInWords } from '../../catalogues/library/load';
import type { Edition } from '../../catalogues/library/records';
import { cataloguesOf, type List } from '../../catalogues/list';
import { keepingUnchanged } from '../../catalogues/unchanged';
import type { Records } from '../../records/records';
import type { Army, ArmyUnit } from '../records';
import { treeOfList, type ListTree } from './tree';

export interface ResolvedList extends ListTree {
  /** Equal to the one that was asked about. The engine remembers its work for this very object, so ask it about this. */
  list: List;
  evaluation: Evaluation;
  /** The currency in which the army's size is given. */
  points: Currency | undefined;
}

const byList = new WeakMap<List, { game: GameData; resolved: ResolvedList }>();
/** An edit resolves its list, and the library then holds a copy of that. */
const latest = new WeakMap<GameData, ResolvedList>();

export function resolveList(game: GameData, list: List): ResolvedList {
  const known = byList.get(list);
  if (known?.game === game) return known.resolved;
  const last = latest.get(game);
  const resolved = last && same(last.list, list) ? last : workedOut(game, list, last);
  latest.set(game, resolved);
  byList.set(list, { game, resolved });
  return resolved;
}

function workedOut(game: GameData, list: List, last?: ResolvedList): ResolvedList {
  const fresh = evaluate(game, list);
  const evaluation = last ? keepingUnchanged(fresh, last.evaluation) : fresh;
  const made = treeOfList(evaluation, last);
  const points = evaluation.currencies.find(
    ({ name, hidden }) => !hidden && name === made.tree.currencies[0],
  );
  return { ...made, list, evaluation, points };
}

/** The game data that an army was built with. */
export function editionOf({ list }: Army, records: Records): Edition | undefined {
  return list && records.get('gameData', list.dataId);
}

/** The kept files that hold an army's factions. */
export function dataFilesOf(army: Army, records: Records): string[] {
  const edition = editionOf(army, records);
  return edition ? filesFor(edition, cataloguesOf(army.list!.choices)) : [];
}

/** An army's factions: `undefined` until they have been read, and null if they are lost or it has none. */
export function dataOf(army: Army, records: Records): GameData | null | undefined {
  const edition = editionOf(army, records);
  return edition ? gameDataIn(records, edition, cataloguesOf(army.list!.choices)) : null;
}

/** What an army's list comes to, if it has one and its data is at hand. */
export function listOf(army: Army, records: Records): ResolvedList | undefined {
  const game = dataOf(army, records);
  return game ? resolveList(game, army.list!.choices) : undefined;
}

/** The unit that a top-level selection is. A small setting has none: it is on its force's card. */
export function unitFor({ units }: Army, choiceId: string): ArmyUnit | undefined {
  return units.find(({ choice }) => choice?.id === choiceId);
}

export interface Faults {
  errors: string[];
  problems: string[];
}

/** What is wrong with a fielded unit of a list or, without one, with the rest of the army. */
export function faultsOf(army: Army, records: Records, unit?: ArmyUnit): Faults {
  const resolved = listOf(army, records);
  if (!resolved) {
    const edition = editionOf(army, records);
    const isLost = !unit && edition && dataOf(army, records) === null;
    return { errors: isLost ? [lostInWords(edition)] : [], problems: [] };
  }
  const ownerOf = (problem: Problem): string | undefined => {
    const owner = unitFor(army, problem.unit ?? '');
    return owner?.setting ? undefined : owner?.id;
  };
  const own = resolved.evaluation.problems.filter(
    (problem) =>
      ownerOf(problem) === unit?.id &&
      // The rule set checks the points, since it also counts what the player has typed or added.
      !(problem.cause.kind === 'overspent' && problem.cause.currency === resolved.points?.id),
  );
  const texts = (level: Problem['severity']): string[] =>
    own.filter(({ severity }) => severity === level).map(({ text }) => text);
  return { errors: texts('error'), problems: texts('warning') };
}
