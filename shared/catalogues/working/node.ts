import type { Faction } from '../entries/faction';
import type { GameData } from '../entries/game-data';
import type { Modifier } from '../entries/modifier';
import { menuOf, type Menu, type Option } from '../entries/option';
import type { Choice, ForceChoice, List } from '../list';

/** A list being worked on. It never leaves the engine. */
export interface Tree {
  game: GameData;
  list: List;
  top: Node;
  byId: Map<string, Node>;
  made: number;
  /** Goes up with every change, which makes all that nodes remember stale. */
  version: number;
  /** Whether any query has asked about costs since this was cleared. */
  askedCosts: boolean;
  /** The fields of all the modifiers that selections have sent to others. */
  sentFields: Set<string>;
  /** During a trial, how to take back each change. */
  undo?: (() => void)[];
}

/** A modifier on its way from the selection that carries it. */
export interface Sent {
  modifier: Modifier;
  carrier: Node;
  origin: Node;
  /** Whether it touches its origin, and not only what is below. */
  self: boolean;
}

interface Association {
  id: string;
  from: Node;
  to: Node;
  joins: boolean;
}

/** The list, a force or a selection; or else a group, a category or an unchosen option, seen from one of those. */
export interface Node {
  tree: Tree;
  kind: 'list' | 'force' | 'entry' | 'group' | 'category';
  option: Option;
  faction: Faction;
  /** The selection, force or list above. Groups and categories are not levels. */
  parent?: Node;
  /** Only what is in the list has one. */
  choice?: Choice & Partial<ForceChoice>;
  amount: number;
  /** Its place in the list. */
  order: number;
  selections: Node[];
  forces: Node[];
  categories: ReadonlySet<string>;
  primary?: string;
  /** Of one, without what is inside it. */
  costs: Readonly<Record<string, number>>;
  /** See tallies.ts. */
  tallies: (Map<string, number> | undefined)[];
  sent?: Sent[];
  /** What starts from here, by field. */
  received?: Map<string, Set<Sent>>;
  /** Both those that it makes and those that point at it. */
  associations?: Association[];
  groups?: Map<Option, Node>;
  memory?: { version: number; values: Map<unknown, unknown> };
}

export function nodeOf(parent: Pick<Node, 'tree' | 'faction'>, option: Option): Node {
  return {
    tree: parent.tree,
    kind: option.entry.kind as Node['kind'],
    option,
    faction: parent.faction,
    parent: 'kind' in parent ? (parent as Node) : undefined,
    choice: undefined,
    amount: 0,
    order: Infinity,
    selections: [],
    forces: [],
    categories: option.categories,
    primary: option.primary,
    costs: option.entry.costs,
    tallies: [],
    sent: undefined,
    received: undefined,
    associations: undefined,
    groups: undefined,
    memory: undefined,
  };
}

export function groupUnder(parent: Node, group: Option): Node {
  let node = (parent.groups ??= new Map()).get(group);
  if (!node) parent.groups.set(group, (node = nodeOf(parent, group)));
  return node;
}

/** Whether the data lacks it, though it has the selection that holds it. */
export function isLost({ option, parent }: Node): boolean {
  return option.gone && (parent!.kind !== 'entry' || !parent!.option.gone);
}

export function lacksCatalogue({ kind, choice, faction }: Node): boolean {
  return kind === 'force' && choice!.catalogue!.id !== faction.source.catalogue.id;
}

/** The groups that it is in, innermost first. */
export function groupsAround({ option, parent }: Node): Node[] {
  const groups: Node[] = [];
  for (let { group } = option; group; group = group.group) groups.push(groupUnder(parent!, group));
  return groups;
}

export function isWithin(option: Option | undefined, group: Option): boolean {
  return option !== undefined && (option === group || isWithin(option.group, group));
}

/** The selections of an entry, or of any member of a group. */
export function chosenOf(parent: Node, option: Option): Node[] {
  return parent.selections.filter((node) => isWithin(node.option, option));
}

export const amountOf = (nodes: readonly Node[]): number =>
  nodes.reduce((sum, { amount }) => sum + amount, 0);

export function menuAt(node: Node): Menu {
  return node.kind === 'force' ? node.faction.roots : menuOf(node.option);
}

/** It and all that is in the list below it, parents first. */
export function everyNode(node: Node, found: Node[] = []): Node[] {
  found.push(node);
  for (const inner of node.selections) everyNode(inner, found);
  for (const inner of node.forces) everyNode(inner, found);
  return found;
}

/** The selection at the top of its unit, or itself if it is in none. */
export function unitOf(node: Node): Node {
  return node.parent?.kind === 'entry' ? unitOf(node.parent) : node;
}

export function forceOf(node: Node): Node | undefined {
  return node.kind === 'force' ? node : node.parent && forceOf(node.parent);
}

/** Whether it is that entry, link or type, or is in that group or category. A force is also its catalogue. */
export function matches(node: Node, id: string | undefined): boolean {
  if (id === undefined || node.categories.has(id) || node.option.ids.includes(id)) return true;
  return node.kind === 'force' && id === node.faction.source.catalogue.id;
}

/** Works something out once for as long as the list stays as it is. */
export function remembered<Value>(node: Node, key: unknown, work: () => Value): Value {
  const { version } = node.tree;
  if (node.memory?.version !== version) node.memory = { version, values: new Map() };
  const { values } = node.memory;
  if (!values.has(key)) values.set(key, work());
  return values.get(key) as Value;
}
