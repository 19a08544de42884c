import type { GameData } from '../entries/game-data';
import type { Costs } from '../evaluation';
import type { List } from '../list';
import { automaticsIn, followAutomatics } from './automatic';
import { tidy } from './changes';
import type { Node, Tree } from './node';
import { costOf } from './queries';
import { settle } from './settle';
import { plant, trial } from './tree';

const trees = new WeakMap<List, Tree>();

/** A tree of a list to try things on, apart from the one behind its evaluation. */
export function scratchOf(game: GameData, list: List): Tree {
  if (trees.get(list)?.game !== game) trees.set(list, plant(game, list).tree);
  return trees.get(list)!;
}

/** What a change would add to the cost of a unit or a force, or with no `unit` what the one that it makes would cost. */
export function costOfTrying(tree: Tree, unit: Node | undefined, change: () => Node): Costs {
  const totals = (node: Node): [string, number][] =>
    node.faction.currencies.map(({ id }) => [id, costOf(node, id)]);
  const before = new Map(unit && totals(unit));
  const automatics = unit ? automaticsIn(unit) : new Map();
  const after = trial(tree, () => {
    const changed = change();
    followAutomatics(changed, automatics);
    return totals(changed);
  });
  if (unit) settle(unit);
  const added = after.map(([id, cost]) => [id, tidy(cost - (before.get(id) ?? 0))] as const);
  return Object.fromEntries(added.filter(([, cost]) => cost !== 0));
}
