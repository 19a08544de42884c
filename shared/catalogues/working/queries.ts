import type { Query } from '../files/catalogue';
import { matches, remembered, type Node } from './node';
import { joinedTo } from './scopes';
import { countForces, countSelections, membersOf } from './tallies';

export const LIMIT_OF = 'limit::';

/** What all of a node's amount costs, with all that is inside it, for one of its parent. */
export function costOf(node: Node, currency: string, withForces = true): number {
  let cost = node.costs[currency] ?? 0;
  for (const inner of node.selections) cost += costOf(inner, currency);
  if (withForces) for (const inner of node.forces) cost += costOf(inner, currency);
  return cost * node.amount;
}

function spent(scope: Node, currency: string, id: string | undefined, withForces: boolean): number {
  const within = (node: Node): number =>
    matches(node, id)
      ? costOf(node, currency, withForces)
      : node.amount * spent(node, currency, id, withForces);
  let sum = 0;
  for (const inner of membersOf(scope)) sum += within(inner);
  if (withForces || scope.kind === 'list') for (const inner of scope.forces) sum += within(inner);
  return sum;
}

function totalIn(scope: Node, query: Query, id: string | undefined): number {
  const { field, includeChildForces = false } = query;
  // Data often asks for selections where it names a force.
  if (field === 'selections')
    return countSelections(scope, id, query) + (id ? countForces(scope, id, query) : 0);
  if (field === 'forces') return countForces(scope, id, query);
  if (field === 'associations')
    return (scope.associations ?? []).filter(({ from, to }) => matches(from === scope ? to : from, id))
      .length;
  if (field.startsWith(LIMIT_OF)) return scope.tree.list.limits[field.slice(LIMIT_OF.length)] ?? -1;
  scope.tree.askedCosts = true;
  return remembered(scope, `${field} ${id} ${includeChildForces}`, () =>
    spent(scope, field, id, includeChildForces),
  );
}

/** A query's field, totalled over what matches `id` in a scope. A scope that was not found holds nothing. */
export function total(scope: Node | undefined, query: Query, id: string | undefined): number {
  if (!scope) return 0;
  if (!query.traverseAssociationGroup) return totalIn(scope, query, id);
  return joinedTo(scope).reduce((sum, unit) => sum + totalIn(unit, query, id), 0);
}

/** The number that a query's value stands for, which for a percentage depends on all that is in its scope. */
export function valueOf(scope: Node | undefined, query: Query, value = query.value): number {
  return query.percentValue ? (value * total(scope, query, undefined)) / 100 : value;
}

/** The selections in a scope, one by one. */
export function selectionsIn(scope: Node, query: Query, found: Node[] = []): Node[] {
  for (const inner of membersOf(scope)) {
    found.push(inner);
    if (query.includeChildSelections) selectionsIn(inner, query, found);
  }
  if (query.includeChildForces || scope.kind === 'list')
    for (const force of scope.forces) selectionsIn(force, query, found);
  return found;
}

/** Sums of tenths are not exact, and must not break a limit that they meet. */
export const SLACK = 1e-9;
