// Grows a working tree from a list, changes it, and reads a list back from it.
import { InputError } from '../../base/input-error';
import { showNumber } from '../../base/locale';
import { LIMITS } from '../../files/limits';
import { factionOf } from '../entries/faction';
import type { GameData } from '../entries/game-data';
import { blankOption, forcesInside, optionIn, type Menu } from '../entries/option';
import type { ForceChoice, List } from '../list';
import { associate } from './associations';
import { sentBy } from './modifiers';
import { everyNode, groupsAround, menuAt, nodeOf, type Node, type Tree } from './node';
import { settle } from './settle';
import { enter } from './tallies';

type AnyChoice = NonNullable<Node['choice']>;

export function forcesAt(parent: Node, faction = parent.faction): Menu {
  return parent.kind === 'list' ? faction.forces : forcesInside(parent.option);
}

/** Under a parent, but not yet among its selections or counted. */
export function grown(parent: Node, choice: AnyChoice): Node {
  const { tree } = parent;
  const faction = choice.catalogue ? factionOf(tree.game, choice.catalogue.id) : parent.faction;
  const option =
    optionIn(choice.catalogue ? forcesAt(parent, faction) : menuAt(parent), choice.entry) ??
    blankOption(choice.catalogue ? 'force' : 'entry', choice.entry, choice.name, parent.option);
  const node = nodeOf(parent, option);
  node.faction = faction;
  node.choice = choice;
  node.amount = choice.amount ?? 1;
  node.order = tree.byId.size;
  tree.byId.set(choice.id, node);
  tree.undo?.push(() => tree.byId.delete(choice.id));
  if (tree.byId.size > LIMITS.listSelections)
    throw new InputError(`A list cannot have more than ${showNumber(LIMITS.listSelections)} selections.`);
  if (choice.choices) node.selections = choice.choices.map((inner) => grown(node, inner));
  if (choice.forces) node.forces = choice.forces.map((inner) => grown(node, inner));
  return node;
}

function send(node: Node): void {
  const sendsForGroup = (group: Node): boolean => group.option.entry.sends.length > 0 && !group.sent;
  if (node.option.entry.sends.length === 0 && !node.option.group) return;
  const groups = groupsAround(node).filter(sendsForGroup);
  node.sent = [node, ...groups].flatMap(sentBy);
  for (const group of groups) group.sent = [];
  for (const sent of node.sent) {
    const { field } = sent.modifier;
    const received = (sent.origin.received ??= new Map());
    received.set(field, (received.get(field) ?? new Set()).add(sent));
    node.tree.sentFields.add(field);
  }
}

function recall(node: Node): void {
  for (const sent of node.sent ?? []) {
    sent.origin.received!.get(sent.modifier.field)!.delete(sent);
    sent.carrier.sent = undefined;
  }
}

/** `restless` are the nodes whose costs or categories depend on each other without end. */
export function plant(game: GameData, list: List): { tree: Tree; restless: Node[] } {
  const tree = { game, list, byId: new Map(), made: list.made, version: 0, sentFields: new Set() } as Tree;
  const faction = factionOf(game, list.forces[0]?.catalogue.id ?? '');
  const top = nodeOf({ tree, faction }, blankOption('force', '', 'The army'));
  tree.top = Object.assign(top, { kind: 'list', amount: 1 });
  top.forces = list.forces.map((force) => grown(top, force));
  const nodes = everyNode(top).slice(1);
  for (const node of nodes) enter(node, 1);
  for (const node of nodes) associate(node);
  for (const node of nodes) send(node);
  return { tree, restless: settle(top) };
}

export function siblingsOf({ parent, kind }: Node): Node[] {
  return kind === 'force' ? parent!.forces : parent!.selections;
}

export function insert(node: Node, at = siblingsOf(node).length): Node {
  siblingsOf(node).splice(at, 0, node);
  for (const each of everyNode(node)) {
    enter(each, 1);
    send(each);
  }
  node.tree.undo?.push(() => remove(node));
  return node;
}

export function remove(node: Node): void {
  const at = siblingsOf(node).indexOf(node);
  for (const each of everyNode(node)) {
    enter(each, -1);
    recall(each);
  }
  siblingsOf(node).splice(at, 1);
  node.tree.undo?.push(() => insert(node, at));
}

export function resize(node: Node, amount: number): void {
  if (amount <= 0) return remove(node);
  const [before, nodes] = [node.amount, everyNode(node)];
  for (const each of nodes) enter(each, -1);
  node.amount = amount;
  for (const each of nodes) enter(each, 1);
  node.tree.undo?.push(() => resize(node, before));
}

export function newId(tree: Tree): string {
  let id;
  do id = `s${++tree.made}`;
  while (tree.byId.has(id));
  return id;
}

/** Makes some changes, measures the result, and takes them back. */
export function trial<Result>(tree: Tree, work: () => Result): Result {
  const [undo, made]: [(() => void)[], number] = [[], tree.made];
  tree.undo = undo;
  try {
    return work();
  } finally {
    tree.undo = undefined;
    for (const step of undo.reverse()) step();
    tree.made = made;
  }
}

const isSame = (now: readonly unknown[], before: readonly unknown[] = []): boolean =>
  now.length === before.length && now.every((item, at) => item === before[at]);

/** What has not changed is the very object that it was. */
function choiceOf(node: Node, isThere: (id: string) => boolean): AnyChoice {
  const { amount = 1, choices, forces, attached, ...rest } = node.choice!;
  const now = {
    attached: attached?.filter(({ to }) => isThere(to)) ?? [],
    choices: node.selections.map((inner) => choiceOf(inner, isThere)),
    forces: node.forces.map((inner) => choiceOf(inner, isThere)),
  };
  if (
    amount === node.amount &&
    isSame(now.choices, choices) &&
    isSame(now.forces, forces) &&
    isSame(now.attached, attached)
  )
    return node.choice!;
  const lists = Object.entries(now).filter(([, items]) => items.length > 0);
  return { ...rest, ...(node.amount !== 1 && { amount: node.amount }), ...Object.fromEntries(lists) };
}

export function listOf({ top, list, made }: Tree): List {
  const present = new Set(everyNode(top).map(({ choice }) => choice?.id));
  const forces = top.forces.map((force) => choiceOf(force, (id) => present.has(id)) as ForceChoice);
  return { ...list, forces, made };
}

export function nodeWith(tree: Tree, id: string): Node {
  const node = tree.byId.get(id);
  if (!node) throw new InputError('That is no longer in the list.');
  return node;
}
