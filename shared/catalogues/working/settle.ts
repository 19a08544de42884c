import type { Option } from '../entries/option';
import { changedNumber } from './changes';
import { timesApplied } from './conditions';
import { applying, pooled, type Carried } from './modifiers';
import { everyNode, groupsAround, groupUnder, nodeOf, type Node } from './node';
import { slotsOf } from './slots';
import { enter } from './tallies';

/** Far more than any data needs that does not go round in circles. */
const ROUNDS = 30;

function categoryModifiers(node: Node): readonly Carried[] {
  const own = pooled(node, 'category');
  if (!node.option.group) return own;
  const inherited = groupsAround(node).flatMap((carrier) =>
    (carrier.option.entry.modifiers.get('category') ?? []).map((modifier) => ({ modifier, carrier })),
  );
  return [...inherited, ...own];
}

function setCategories(node: Node, categories: ReadonlySet<string>): void {
  if (node.choice) enter(node, -1);
  node.categories = categories;
  if (node.choice) enter(node, 1);
}

/**
 * Gives whether anything changed. A modifier never sees its own work: "the first hero here is the leader" would
 * otherwise undo itself as soon as there was a leader.
 */
function recategorise(node: Node): boolean {
  const pool = categoryModifiers(node);
  const { categories: before, primary: primaryBefore, option } = node;
  if (pool.length === 0 && before === option.categories) return false;
  if (before !== option.categories) setCategories(node, option.categories);
  const [categories, seen] = [new Set(option.categories), new Set(before)];
  let { primary } = option;
  node.categories = seen;
  for (const { modifier, carrier } of pool) {
    const { type, value: id = '' } = modifier;
    const show = (): unknown => (categories.has(id) ? seen.add(id) : seen.delete(id));
    show();
    if (timesApplied(modifier, carrier) === 0) continue;
    if (type === 'add' || type === 'set-primary') categories.add(id);
    if (type === 'remove') categories.delete(id);
    if (type === 'set-primary') primary = id;
    else if (primary === id && (type === 'remove' || type === 'unset-primary')) primary = undefined;
    show();
  }
  const isLike = (other: ReadonlySet<string>): boolean =>
    other.size === categories.size && [...other].every((id) => categories.has(id));
  node.categories = option.categories;
  node.primary = primary;
  if (!isLike(option.categories)) setCategories(node, categories);
  return primary !== primaryBefore || !isLike(before);
}

function pricesOf(node: Node): Node['costs'] {
  const { costs } = node.option.entry;
  let prices = costs;
  for (const { id } of node.faction.currencies) {
    const changes = applying(node, id);
    if (changes.length > 0) prices = { ...prices, [id]: changedNumber(costs[id] ?? 0, changes) };
  }
  return node.kind === 'force' ? withFees(node, prices) : prices;
}

/** A force pays once for each of its slots whose category has a price, filled or not. */
function withFees(force: Node, own: Node['costs']): Node['costs'] {
  const prices = { ...own };
  for (const slot of slotsOf(force).values())
    for (const [id, fee] of Object.entries(slot.entry.costs)) {
      // What is sent to a category is meant for its units.
      const changes = applying(groupUnder(force, slot), id).filter(({ modifier }) => !modifier.reach);
      prices[id] = (prices[id] ?? 0) + changedNumber(fee, changes);
    }
  return prices;
}

/** Works out the categories and costs of a node and all below it. It gives those that never came to rest. */
export function settle(top: Node): Node[] {
  const { tree } = top;
  const nodes = everyNode(top).filter(({ kind }) => kind !== 'list');
  let restless: Node[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    tree.askedCosts = false;
    const moved = nodes.filter(recategorise);
    const prices = nodes.map(pricesOf);
    const repriced = nodes.filter((node, at) => {
      const [before, now] = [node.costs, (node.costs = prices[at]!)];
      return before !== now && node.faction.currencies.some(({ id }) => before[id] !== now[id]);
    });
    if (repriced.length > 0) tree.version++;
    restless = tree.askedCosts ? [...moved, ...repriced] : moved;
    if (restless.length === 0) break;
  }
  return restless;
}

/** An option as it would be under a parent, without choosing it. */
export function prospect(parent: Node, option: Option, faction = parent.faction): Node {
  const node = nodeOf(parent, option);
  node.faction = faction;
  if (recategorise(node)) recategorise(node);
  return node;
}
