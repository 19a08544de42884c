import type { Modifier } from '../entries/modifier';
import { COMPARING, SUMS } from '../entries/sums';
import type { Comparison, Condition, ConditionGroup, Repeat } from '../files/catalogue';
import { amountOf, remembered, unitOf, type Node } from './node';
import { selectionsIn, SLACK, total, valueOf } from './queries';
import { isInstance, joinedTo, scopeOf } from './scopes';

function compare(type: string, found: number, value: number): boolean {
  const excess = Math.abs(found - value) < SLACK ? 0 : found - value;
  switch (type) {
    case 'atLeast':
      return excess >= 0;
    case 'atMost':
      return excess <= 0;
    case 'greaterThan':
      return excess > 0;
    case 'lessThan':
      return excess < 0;
    case 'equalTo':
      return excess === 0;
    case 'notEqualTo':
      return excess !== 0;
    default:
      return type === 'always';
  }
}

/** What a member of a group that calculates or compares stands for. */
function numberIn(member: Condition, tried: Node, asker: Node): number {
  if ('members' in member) {
    const [sum, numbers] = [
      SUMS.get(member.type),
      member.members.map((inner) => numberIn(inner, tried, asker)),
    ];
    return sum && numbers.length > 0 ? numbers.reduce(sum) : NaN;
  }
  const node = member.queryFromSelf ? asker : tried;
  return member.where ? localCount(member, node) : total(scopeOf(node, member.scope), member, member.childId);
}

function groupPasses(
  { type, members, min = 1, max = Infinity }: ConditionGroup,
  node: Node,
  asker: Node,
): boolean {
  const passing = (member: Condition): boolean => passes(member, node, asker);
  if (type === 'and') return members.every(passing);
  if (type === 'or') return members.length === 0 || members.some(passing);
  if (type === 'not') return !members.every(passing);
  if (COMPARING.has(type)) {
    const [first = NaN, second = NaN] = members.map((member) => numberIn(member, node, asker));
    return compare(COMPARING.get(type)!, first, second);
  }
  const count = members.filter(passing).length;
  return type === 'count' && count >= min && count <= max;
}

function isBefore(node: Node, other: Node): boolean {
  return node.parent === other.parent ? node.order < other.order : unitOf(node).order < unitOf(other).order;
}

function needsAsker(condition: Condition): boolean {
  if ('members' in condition) return condition.members.some(needsAsker);
  return condition.type === 'before' || condition.queryFromSelf === true;
}

/** How many selections pass a local group's conditions. Most give the same answer whoever asks, and are tried once. */
function localCount(group: Comparison, owner: Node): number {
  const scope = scopeOf(owner, group.scope);
  if (!scope) return 0;
  const { candidates, amount, personal } = remembered(scope, group, () => {
    const common = group.where!.filter((condition) => !needsAsker(condition));
    const candidates = selectionsIn(scope, group).filter((node) => allPass(common, node));
    return { candidates, amount: amountOf(candidates), personal: group.where!.filter(needsAsker) };
  });
  return personal.length === 0
    ? amount
    : amountOf(candidates.filter((node) => allPass(personal, node, owner)));
}

/** `asker` is the selection on whose behalf `node` is being tried, as a leader tries the units that it might join. */
function passes(condition: Condition, tried: Node, asker: Node): boolean {
  if ('members' in condition) return groupPasses(condition, tried, asker);
  const { type, childId } = condition;
  const node = condition.queryFromSelf ? asker : tried;
  if (condition.where) return compare(type, localCount(condition, node), condition.value);
  if (type === 'before') return isBefore(node, asker);
  if (type === 'instanceOf' || type === 'notInstanceOf') {
    const owners = condition.traverseAssociationGroup ? [node, ...joinedTo(unitOf(node)).slice(1)] : [node];
    return owners.some((owner) => isInstance(owner, condition.scope, childId)) === (type === 'instanceOf');
  }
  const scope = scopeOf(node, condition.scope);
  return compare(type, total(scope, condition, childId), valueOf(scope, condition));
}

export function allPass(conditions: readonly Condition[], node: Node, asker = node): boolean {
  for (const condition of conditions) if (!passes(condition, node, asker)) return false;
  return true;
}

function timesOf(repeat: Repeat, owner: Node): number {
  const scope = scopeOf(owner, repeat.scope);
  const each = valueOf(scope, repeat);
  if (each === 0) return 0;
  const times = total(scope, repeat, repeat.childId) / each;
  return (repeat.roundUp ? Math.ceil(times - SLACK) : Math.floor(times + SLACK)) * repeat.repeats;
}

/** How many times a modifier applies, seen from the node that carries it. */
export function timesApplied({ when, repeats }: Modifier, owner: Node): number {
  if (!allPass(when, owner)) return 0;
  let [times, local]: [number, number?] = [1, undefined];
  for (const level of repeats)
    times *= Math.max(
      0,
      level.reduce((sum, one) => sum + timesOf(one, owner), 0),
    );
  for (const condition of when)
    if ('where' in condition && isRepeating(condition))
      local = (local ?? 0) + localCount(condition, owner) * condition.repeats!;
  return times * Math.abs(local ?? 1);
}

/** A local group repeats its modifier for each match. One that counts earlier copies sets a surcharge, paid once. */
function isRepeating({ type, repeats, where = [] }: Comparison): boolean {
  return !!repeats && ['atLeast', 'greaterThan', 'always'].includes(type) && !where.some(needsAsker);
}
