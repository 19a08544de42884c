// What comes with a selection when it is added.
import { LIMITS } from '../../files/limits';
import type { Limit } from '../entries/entry';
import { isUniform, menuOf, type Option } from '../entries/option';
import { roomFor } from './limits';
import { isHidden, pooled, textAt } from './modifiers';
import { amountOf, chosenOf, groupsAround, groupUnder, isWithin, menuAt, type Node } from './node';
import { prospect, settle } from './settle';
import { hasOpenSlot } from './slots';
import { grown, insert, newId, remove, resize } from './tree';

/** One choice may reveal another, which may reveal a third. */
const PASSES = 4;
const MOST_UNITS_UNASKED = 100;

const isOffered = (node: Node): boolean => !isHidden(node) && hasOpenSlot(node);

/** A new selection with its defaults. `stack` is which it is of several that are added together. */
export function addNew(parent: Node, option: Option, amount = 1, stack = 0): Node {
  const choice = { id: newId(parent.tree), entry: option.key, name: option.entry.name };
  const node = insert(grown(parent, amount === 1 ? choice : { ...choice, amount }));
  settle(node);
  // An entry that must contain itself would never end.
  for (let above: Node | undefined = parent; above; above = above.parent)
    if (above.option.entry === option.entry) return node;
  fill(node, stack);
  return node;
}

/** Units are always separate. Anything else joins the last of its kind. */
export function addMore(parent: Node, option: Option, more: number): void {
  const last = chosenOf(parent, option).at(-1);
  if (parent.kind === 'force') for (let added = 0; added < more; added++) addNew(parent, option);
  else if (last) resize(last, last.amount + more);
  else addNew(parent, option, more);
}

/** Adds what the data asks for. A number that can only be a slip is left unmet, and so shows as a problem. */
export function addDue(parent: Node, option: Option, more: number): void {
  if (more <= (parent.kind === 'force' ? MOST_UNITS_UNASKED : LIMITS.listAmount))
    addMore(parent, option, more);
}

/** Takes from the last first. */
export function takeAway(parent: Node, option: Option, fewer: number): void {
  let left = fewer;
  for (const node of chosenOf(parent, option).reverse()) {
    const taken = Math.min(left, node.amount);
    if (taken > 0) resize(node, node.amount - taken);
    left -= taken;
  }
}

/** Data for BattleScribe, which has no default amounts, sets a minimum and then a modifier that always lifts it. */
function defaultAmountOf({ entry: { part, limits, modifiers } }: Option): string | undefined {
  const isLifted = ({ id }: Limit): boolean =>
    !!modifiers
      .get(id)
      ?.some(({ type, value, when }) => type === 'set' && Number(value) === 0 && when.length === 0);
  const lifted = limits.find(
    (limit) => limit.type === 'min' && limit.field === 'selections' && limit.value > 0 && isLifted(limit),
  );
  return part.defaultAmount ?? (lifted && String(lifted.value));
}

function addDefaultAmounts(parent: Node, option: Option, stack: number): void {
  const node = prospect(parent, option);
  const amounts = textAt(node, 'defaultAmount', defaultAmountOf(option))
    .split(',')
    .filter((amount) => amount.trim())
    .map((amount) => Math.floor(Number(amount)) || 0);
  if (amounts.length === 0 || !isOffered(node)) return;
  // Under one of several stacks, the list gives an amount for each of them.
  const isPerStack = parent.option.entry.part.defaultAmount?.includes(',') && amounts.length > 1;
  (isPerStack ? [amounts[stack] ?? 0] : amounts).forEach((wanted, at) => {
    const amount = Math.min(wanted, ...[node, ...groupsAround(node)].map((one) => roomFor(one).spare));
    if (amount <= 0) return;
    if (parent.kind === 'force' || isUniform(option)) addDue(parent, option, amount);
    else addNew(parent, option, amount, at);
  });
}

/** Makes up a group's minimum from its default, or else from its first members. */
export function fillGroup(group: Node, needed: number): void {
  const parent = group.parent!;
  const wanted = textAt(group, 'defaultSelectionEntryId', group.option.entry.part.defaultSelectionEntryId);
  if (wanted === 'none') return;
  const members = [...menuOf(group.option).entries.values()];
  const preferred = members.filter(({ ids }) => ids.includes(wanted));
  const excesses = (): number =>
    chosenOf(parent, group.option).filter((node) => roomFor(node).spare < 0).length;
  let left = needed;
  for (const member of new Set([...preferred, ...members])) {
    const node = prospect(parent, member);
    if (!isOffered(node)) continue;
    let { spare } = roomFor(node);
    for (let inner = member.group; isWithin(inner, group.option); inner = inner!.group)
      spare = Math.min(spare, roomFor(groupUnder(parent, inner!)).spare);
    const amount = Math.min(left, spare);
    if (amount <= 0) continue;
    const before = excesses();
    addDue(parent, member, amount);
    // It may rule out a choice that was made before it.
    if (excesses() > before) takeAway(parent, member, amount);
    else if ((left -= amount) <= 0) return;
  }
}

function meetMinimums(parent: Node, options: readonly Option[]): void {
  for (const option of options) {
    const isGroup = option.entry.kind === 'group';
    const node = isGroup ? groupUnder(parent, option) : prospect(parent, option);
    if (isGroup ? isHidden(node) : !isOffered(node)) continue;
    if (isGroup) meetMinimums(parent, menuOf(option).demanding);
    // A limit that cannot see what is added here would ask for it again on every pass.
    const { needed } = roomFor(
      node,
      ({ found, scope }) => found > 0 || scope === node || amountOf(chosenOf(parent, option)) === 0,
    );
    if (needed <= 0) continue;
    if (isGroup) fillGroup(node, needed);
    else addDue(parent, option, needed);
  }
}

export function fill(parent: Node, stack = 0): void {
  const menu = menuAt(parent);
  if (menu.options.length === 0) return;
  const { tree } = parent;
  for (const option of menu.entries.values()) {
    const mayHave = defaultAmountOf(option) || option.entry.modifiers.has('defaultAmount');
    if (
      mayHave ||
      (tree.sentFields.has('defaultAmount') && pooled(prospect(parent, option), 'defaultAmount')[0])
    )
      addDefaultAmounts(parent, option, stack);
  }
  for (let pass = 0; pass < PASSES; pass++) {
    const { made } = tree;
    meetMinimums(parent, menu.demanding);
    const unwanted = pass < PASSES - 1 ? parent.selections.filter(isHidden) : [];
    unwanted.forEach(remove);
    if (tree.made === made && unwanted.length === 0) break;
  }
}
