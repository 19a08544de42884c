// Each edit takes a list and gives another. None refuses what the game's rules forbid: `evaluate` says so instead.
import { InputError } from '../base/input-error';
import { showNumber } from '../base/locale';
import { LIMITS } from '../files/limits';
import { factionOf } from './entries/faction';
import type { GameData } from './entries/game-data';
import { isUniform, optionIn, type Menu, type Option } from './entries/option';
import type { Choice, Labels, List } from './list';
import { automaticsIn, followAutomatics } from './working/automatic';
import { recount } from './working/counts';
import { addNew, fill } from './working/defaults';
import { chosenOf, everyNode, menuAt, type Node, type Tree } from './working/node';
import { scratchOf } from './working/scratch';
import { settle } from './working/settle';
import * as trees from './working/tree';

/** A list with something new in it, and the id of that. */
export interface Added {
  list: List;
  id: string;
}

const { grown, insert, newId, nodeWith, resize, siblingsOf } = trees;

function edited(game: GameData, list: List, change: (tree: Tree) => Node | void): Added {
  const { tree } = trees.plant(game, list);
  const before = automaticsIn(tree.top);
  const id = change(tree)?.choice!.id ?? '';
  followAutomatics(tree.top, before);
  return { list: trees.listOf(tree), id };
}

function offered(menu: Menu, entry: string): Option {
  const option = optionIn(menu, entry);
  if (!option) throw new InputError('The game data does not offer that here.');
  return option;
}

function checked(count: number): number {
  if (Number.isInteger(count) && count >= 0 && count <= LIMITS.listAmount) return count;
  throw new InputError(`Give a whole number from 0 to ${showNumber(LIMITS.listAmount)}.`);
}

/** With no forces, and the limits that the data suggests. Some data suggests 0, so ask the player for a size. */
export function newList(game: GameData): List {
  const suggested = factionOf(game, '').currencies.map(
    ({ id, part }) => [id, part.defaultCostLimit ?? -1] as const,
  );
  return { limits: Object.fromEntries(suggested.filter(([, limit]) => limit >= 0)), forces: [], made: 0 };
}

/** Without a `limit`, the currency has none. */
export function setLimit(game: GameData, list: List, currency: string, limit?: number): List {
  const others = Object.entries(list.limits).filter(([id]) => id !== currency);
  const limits = Object.fromEntries(
    limit === undefined || limit < 0 ? others : [...others, [currency, limit]],
  );
  return edited(game, list, (tree) => {
    tree.list = { ...list, limits };
    tree.version++;
  }).list;
}

/** At the top of the list, or inside the force whose id is `parent`. It comes with whatever it must have. */
export function addForce(
  game: GameData,
  list: List,
  { entry, catalogueId, parent }: { entry: string; catalogueId: string; parent?: string },
): Added {
  return edited(game, list, (tree) => {
    const [above, faction] = [parent ? nodeWith(tree, parent) : tree.top, factionOf(game, catalogueId)];
    const {
      key,
      entry: { name },
    } = offered(trees.forcesAt(above, faction), entry);
    const catalogue = { id: faction.source.catalogue.id, name: faction.source.catalogue.name };
    const force = insert(grown(above, { id: newId(tree), entry: key, name, catalogue }));
    settle(force);
    fill(force);
    return force;
  });
}

/** A unit to a force, or one more of an option to a selection, with its defaults. Models that can differ are kept apart. */
export function addSelection(game: GameData, list: List, parentId: string, entry: string): Added {
  return edited(game, list, (tree) => {
    const parent = nodeWith(tree, parentId);
    const option = offered(menuAt(parent), entry);
    const [same] = parent.kind === 'entry' && isUniform(option) ? chosenOf(parent, option) : [];
    if (same) resize(same, same.amount + 1);
    return same ?? addNew(parent, option);
  });
}

/** How many of an option a selection has. In a group that allows one, it takes the place of the last choice. */
export function setCount(game: GameData, list: List, parentId: string, entry: string, count: number): List {
  return edited(game, list, (tree) => {
    const parent = nodeWith(tree, parentId);
    recount(parent, offered(menuAt(parent), entry), checked(count));
  }).list;
}

/** How many one selection stands for, for each of its parent. 0 removes it. */
export function setAmount(game: GameData, list: List, id: string, amount: number): List {
  return edited(game, list, (tree) => {
    const node = nodeWith(tree, id);
    if (node.kind === 'force' && amount > 1)
      throw new InputError('A force has no number. Copy it to have another.');
    resize(node, checked(amount));
  }).list;
}

/** A force or a selection, with all that is in it. */
export function remove(game: GameData, list: List, id: string): List {
  return edited(game, list, (tree) => trees.remove(nodeWith(tree, id))).list;
}

/** With new ids. It stays attached only to what is copied with it. */
function renewed<Copied extends Choice>(tree: Tree, choice: Copied): Copied {
  const ids = new Map<string, string>();
  const text = JSON.stringify(choice, function (key, value: unknown) {
    if (key === 'id' && 'entry' in this) ids.set(value as string, newId(tree));
    return value;
  });
  return JSON.parse(text, function (key, value: unknown) {
    if (key === 'id' && 'entry' in this) return ids.get(value as string);
    if (key !== 'attached') return value;
    const kept = (value as NonNullable<Choice['attached']>).filter(({ to }) => ids.has(to));
    return kept.length > 0 ? kept.map((one) => ({ ...one, to: ids.get(one.to) })) : undefined;
  }) as Copied;
}

function twinOf(node: Node): Node {
  return insert(grown(node.parent!, renewed(node.tree, node.choice!)), siblingsOf(node).indexOf(node) + 1);
}

/** A force or a selection, just after the original. */
export function copy(game: GameData, list: List, id: string): Added {
  return edited(game, list, (tree) => twinOf(nodeWith(tree, id)));
}

/** Takes one model out of several alike, so that it can be given something else. */
export function splitOff(game: GameData, list: List, id: string): Added {
  return edited(game, list, (tree) => {
    const node = nodeWith(tree, id);
    if (node.amount <= 1) return node;
    const twin = twinOf(node);
    resize(twin, 1);
    resize(node, node.amount - 1);
    return twin;
  });
}

/** Adds a choice that was kept from this list or another, as a favourite is. */
export function paste(game: GameData, list: List, parentId: string, choice: Choice): Added {
  return edited(game, list, (tree) => insert(grown(nodeWith(tree, parentId), renewed(tree, choice))));
}

/** The choice with that id, to keep. */
export function choiceIn(game: GameData, list: List, id: string): Choice {
  return nodeWith(scratchOf(game, list), id).choice!;
}

/** Puts a force or a selection before another of the same parent, or with no other at the end. */
export function move(game: GameData, list: List, id: string, before?: string): List {
  return edited(game, list, (tree) => {
    if (before === id) return;
    const node = nodeWith(tree, id);
    trees.remove(node);
    const at = siblingsOf(node).findIndex(({ choice }) => choice!.id === before);
    insert(node, at < 0 ? undefined : at);
    everyNode(tree.top).forEach((each, order) => (each.order = order));
  }).list;
}

function relabelled<Labelled extends Labels>(old: Labelled, labels: Labels): Labelled {
  const result = { ...old };
  for (const key of ['customName', 'notes'] as const) {
    if (labels[key]?.trim()) result[key] = labels[key].trim();
    else if (labels[key] !== undefined) delete result[key];
  }
  return result;
}

/** Renames or annotates a force, one of its roles, or a selection. An empty text takes the label away. */
export function label(game: GameData, list: List, id: string, labels: Labels, role?: string): List {
  return edited(game, list, (tree) => {
    const node = nodeWith(tree, id);
    const choice = node.choice!;
    node.choice = role
      ? { ...choice, roles: { ...choice.roles, [role]: relabelled(choice.roles?.[role] ?? {}, labels) } }
      : relabelled(choice, labels);
  }).list;
}

/** Says all that a selection points at by one association, as a leader does at a unit. With no targets, it is free. */
export function attach(
  game: GameData,
  list: List,
  id: string,
  association: string,
  targets: readonly string[],
): List {
  return edited(game, list, (tree) => {
    const node = nodeWith(tree, id);
    const others = (node.choice!.attached ?? []).filter((one) => one.association !== association);
    node.choice = { ...node.choice!, attached: [...others, ...targets.map((to) => ({ association, to }))] };
  }).list;
}
