import { inside, type Entry } from '../entries/entry';
import { allPass } from './conditions';
import { matches, remembered, type Node } from './node';
import { selectionsIn } from './queries';
import { scopeOf } from './scopes';

/** The id of the association by which a leader joins a unit, where only the text of its rules says that it may. */
export const JOINS_BY_TEXT = '';

export function associationsOf({ option }: Node): Entry[] {
  return inside(option.entry, 'association').filter(({ part }) => part.reach);
}

function inReach(node: Node, association: Entry): Node[] {
  const reach = association.part.reach!;
  const scope = scopeOf(node, reach.scope);
  if (!scope) return [];
  const depth = { ...reach, includeChildSelections: reach.includeChildSelections || !reach.joins };
  return remembered(scope, reach, () =>
    selectionsIn(scope, depth).filter((other) => matches(other, reach.childId)),
  );
}

/** The selections that it may point at. */
export function candidatesFor(node: Node, association: Entry): Node[] {
  const { when = [] } = association.part.reach!;
  return inReach(node, association).filter((other) => other !== node && allPass(when, other, node));
}

export function targetsOf(node: Node, associationId: string): Node[] {
  return (node.associations ?? [])
    .filter(({ id, from }) => from === node && id === associationId)
    .map(({ to }) => to);
}

/** Ties a selection to those that it points at. One that must point at something, and joins no unit, takes the first. */
export function associate(from: Node): void {
  const declared = associationsOf(from);
  const tie = (id: string, to: Node, joins: boolean): void => {
    for (const end of [from, to]) (end.associations ??= []).push({ id, from, to, joins });
  };
  for (const { association: id, to } of from.choice!.attached ?? []) {
    const target = from.tree.byId.get(to);
    const joins = id === JOINS_BY_TEXT || declared.find((one) => one.id === id)?.part.reach!.joins;
    if (target && target !== from && joins !== undefined) tie(id, target, joins);
  }
  for (const association of declared) {
    const { min, joins } = association.part.reach!;
    if (joins || min === 0 || targetsOf(from, association.id).length > 0) continue;
    for (const target of candidatesFor(from, association).slice(0, min)) tie(association.id, target, false);
  }
}
