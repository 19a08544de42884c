import type { Limit } from '../entries/entry';
import { changedNumber } from './changes';
import { applying } from './modifiers';
import type { Node } from './node';
import { LIMIT_OF, SLACK, total, valueOf } from './queries';
import { scopeOf } from './scopes';

/** How a limit stands. */
export interface Standing {
  limit: Limit;
  owner: Node;
  scope: Node;
  /** What it counts: the id of an entry, link, group, category or force, or nothing for all that is in scope. */
  counts: string | undefined;
  field: string;
  found: number;
  allowed: number;
}

function countedBy(owner: Node, limit: Limit, scope: Node): string | undefined {
  const { id, linkIds } = owner.option.entry;
  if (limit.field === 'associations' || scope === owner) return limit.childId;
  return limit.perLink && owner.kind !== 'category' ? (linkIds[0] ?? id) : id;
}

function scopeFor(owner: Node, { scope, field }: Limit): Node | undefined {
  if (field === 'associations' && scope === 'parent') return owner;
  // A limit on how many of a force there are cannot mean inside that force.
  if (owner.kind === 'force' && field === 'forces' && scope === 'force') return owner.parent;
  return scopeOf(owner, scope);
}

/** Nothing, where it sets no limit just now. */
export function standingOf(owner: Node, limit: Limit): Standing | undefined {
  const scope = scopeFor(owner, limit);
  if (!scope || (scope === owner && !owner.choice && (owner.kind === 'entry' || owner.kind === 'force')))
    return undefined;
  const value = changedNumber(limit.value, applying(owner, limit.id));
  if (value === -1 && !limit.negative) return undefined;
  const counts = countedBy(owner, limit, scope);
  let query = limit;
  if (limit.field.startsWith(LIMIT_OF)) {
    if (total(scope, limit, counts) < 0) return undefined;
    if (limit.percentValue) query = { ...limit, field: limit.field.slice(LIMIT_OF.length) };
  } else if (limit.field === 'forces') {
    // New Recruit counts an entry's selections, whatever the field. A force is counted however deep it lies.
    query =
      owner.kind === 'entry' ? { ...limit, field: 'selections' } : { ...limit, includeChildForces: true };
  }
  const [found, allowed] = [total(scope, query, counts), valueOf(scope, limit, value)];
  return { limit, owner, scope, counts, field: query.field, found, allowed };
}

export const isMinimum = ({ type }: Limit): boolean => type === 'min' || type === 'exactly';
const isMaximum = ({ type }: Limit): boolean => type === 'max' || type === 'exactly';
export const isShort = ({ limit, found, allowed }: Standing): boolean =>
  isMinimum(limit) && found < allowed - SLACK;
export const isOver = ({ limit, found, allowed }: Standing): boolean =>
  isMaximum(limit) && found > allowed + SLACK;

/** How many more of an entry or a group's members are needed, and how many more are allowed. Either may be negative. */
export interface Room {
  needed: number;
  spare: number;
}

/** By the limits that count selections, and that pass a test. */
export function roomFor(owner: Node, test: (standing: Standing) => boolean = () => true): Room {
  const room = { needed: -Infinity, spare: Infinity };
  for (const limit of owner.option.entry.limits) {
    if (limit.percentValue || (limit.field !== 'selections' && limit.field !== 'forces')) continue;
    const standing = standingOf(owner, limit);
    if (!standing || (standing.scope === owner && owner.kind !== 'group') || !test(standing)) continue;
    // One more here is one more for each of the models between here and the scope.
    let each = 1;
    for (
      let above = owner.parent;
      above && above !== standing.scope && standing.scope !== owner;
      above = above.parent
    )
      each *= above.amount || 1;
    const gap = (standing.allowed - standing.found) / each;
    if (isMinimum(limit)) room.needed = Math.max(room.needed, Math.ceil(gap - SLACK));
    if (isMaximum(limit)) room.spare = Math.min(room.spare, Math.floor(gap + SLACK));
  }
  return room;
}

/** Whether a limit is about one parent alone, and not the unit, the force or the army. */
export function isLocal({ owner, scope }: Standing): boolean {
  return scope === owner.parent || scope === owner;
}
