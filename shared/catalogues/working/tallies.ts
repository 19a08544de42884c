// Each node keeps a running count of all that is below it, so that no query walks the list. There is a tally for
// each way of being below: inside a selection or not, inside a child force or not, and as a selection or a force.
import type { Query } from '../files/catalogue';
import { chosenOf, matches, type Node } from './node';

const [IN_SELECTION, IN_FORCE, FORCES] = [1, 2, 4];
const ANY = 'any';

type Depth = Pick<Query, 'includeChildSelections' | 'includeChildForces'>;

/** Adds one node to the tallies above it, or with -1 takes it out. */
export function enter(node: Node, sign: 1 | -1): void {
  node.tree.version++;
  if (node.option.gone) return;
  const isForce = node.kind === 'force';
  // A force is counted by its catalogue too.
  const also = isForce && node.faction.source.catalogue.id;
  let [way, amount] = [isForce ? FORCES : 0, node.amount * sign];
  for (let above = node.parent; above; above = above.parent) {
    const tally = (above.tallies[way] ??= new Map());
    tally.set(ANY, (tally.get(ANY) ?? 0) + amount);
    for (const id of node.option.ids) tally.set(id, (tally.get(id) ?? 0) + amount);
    for (const id of node.categories) tally.set(id, (tally.get(id) ?? 0) + amount);
    if (also) tally.set(also, (tally.get(also) ?? 0) + amount);
    if (above.kind === 'entry') way |= IN_SELECTION;
    else if (isForce || above.parent?.kind === 'force') way |= IN_FORCE;
    amount *= above.amount;
  }
}

function tallied({ tallies }: Node, first: number, id: string, depth: Depth): number {
  const allowed =
    (depth.includeChildSelections ? IN_SELECTION : 0) | (depth.includeChildForces ? IN_FORCE : 0);
  let sum = 0;
  for (let way = 0; way <= allowed; way++)
    if ((way & allowed) === way) sum += tallies[first + way]?.get(id) ?? 0;
  return sum;
}

export function countSelections(scope: Node, id: string | undefined, depth: Depth): number {
  if (scope.kind !== 'group' && scope.kind !== 'category') return tallied(scope, 0, id ?? ANY, depth);
  let sum = 0;
  for (const member of membersOf(scope)) {
    const below = depth.includeChildSelections ? tallied(member, 0, id ?? ANY, depth) : 0;
    sum += member.amount * (Number(matches(member, id)) + below);
  }
  return sum;
}

export function countForces(scope: Node, id: string | undefined, depth: Depth): number {
  // New Recruit counts all the forces of a list, however deep.
  return tallied(scope, FORCES, id ?? ANY, scope.kind === 'list' ? { includeChildForces: true } : depth);
}

/** The selections directly inside a scope. */
export function membersOf(scope: Node): Node[] {
  if (scope.kind === 'group') return chosenOf(scope.parent!, scope.option);
  if (scope.kind !== 'category') return scope.selections;
  return scope.parent!.selections.filter(({ categories }) => categories.has(scope.option.entry.id));
}
