import { optionOf } from '../entries/option';
import { forceOf, groupsAround, matches, nodeOf, unitOf, type Node } from './node';

const TYPES = new Map<string, (type: string) => boolean>([
  ['unit', (type) => type === 'unit'],
  ['model', (type) => type === 'model'],
  ['upgrade', (type) => type === 'upgrade'],
  ['model-or-unit', (type) => type === 'model' || type === 'unit'],
  ['non-upgrade-entry', (type) => type !== 'upgrade'],
]);

const isLink = ({ option }: Node): boolean => option.entry.linkIds.length > 0;

function nearest(from: Node | undefined, test: (node: Node) => boolean): Node | undefined {
  let node = from;
  while (node && !test(node)) node = node.parent;
  return node;
}

/** A group may be a link too, though it is not a level. */
function linkAbove(node: Node): Node | undefined {
  const { parent } = node;
  return parent && ([...groupsAround(node), parent].find(isLink) ?? linkAbove(parent));
}

function categoryIn(force: Node | undefined, id: string | undefined): Node | undefined {
  const category = id === undefined ? undefined : force?.faction.categories.get(id);
  return category && nodeOf(force!, optionOf(category));
}

function withId(owner: Node, id: string): Node | undefined {
  const isIt = ({ option: { entry } }: Node): boolean => entry.id === id || entry.linkIds.includes(id);
  const found = nearest(owner, (node) => matches(node, id));
  if (found) return isIt(found) ? found : (groupsAround(found).find(isIt) ?? found);
  const force = forceOf(owner);
  if (!force) return undefined;
  const child = force.tallies[0]?.get(id) ? force.selections.find(isIt) : undefined;
  return child ?? force.forces.find(isIt) ?? categoryIn(force, id);
}

/** Where a query, a limit or a modifier goes up to from its owner. */
export function scopeOf(owner: Node, scope: string): Node | undefined {
  switch (scope) {
    case 'self':
      return owner;
    case 'parent':
    case 'ancestor':
      return owner.parent;
    case 'roster':
      return owner.tree.top;
    case 'force':
    case 'primary-catalogue':
      return forceOf(owner);
    case 'root-entry':
      return unitOf(owner);
    case 'primary-category':
      return owner.kind === 'category' ? owner : categoryIn(forceOf(owner), unitOf(owner).primary);
    case 'group':
      return groupsAround(owner)[0];
    case 'link':
      return linkAbove(owner);
    case 'link-self':
      return isLink(owner) ? owner : linkAbove(owner);
  }
  const withSelf = scope.endsWith('-self');
  const plain = withSelf ? scope.slice(0, -'-self'.length) : scope;
  const isType = TYPES.get(plain);
  if (!isType) return withSelf ? scopeOf(owner, plain) : withId(owner, scope);
  return nearest(
    withSelf ? owner : owner.parent,
    ({ kind, option }) => kind === 'entry' && isType(option.entry.part.type ?? ''),
  );
}

export function isInstance(owner: Node, scope: string, id: string | undefined): boolean {
  if (scope === 'ancestor') return nearest(owner, (node) => matches(node, id)) !== undefined;
  const node = scopeOf(owner, scope);
  if (node?.kind === 'list') return id === 'roster';
  if (!node) return false;
  // In New Recruit, all that is in a force is an instance of that force.
  return (
    matches(node, id) || !!nearest(node, ({ kind, option }) => kind === 'force' && option.ids.includes(id!))
  );
}

/** A unit and all that are joined to it, through any number of leaders. */
export function joinedTo(node: Node): Node[] {
  const joined = new Set([node]);
  for (const unit of joined)
    for (const { from, to, joins } of unit.associations ?? []) if (joins) joined.add(from).add(to);
  return [...joined];
}
