import type { Option } from '../entries/option';
import { addMore, takeAway } from './defaults';
import { isLocal, roomFor } from './limits';
import { amountOf, chosenOf, groupUnder, type Node } from './node';
import { remove } from './tree';

/** Whether a group holds one choice at most, so that making another takes its place. */
export function isOneOf(group: Node): boolean {
  return roomFor(group, isLocal).spare + amountOf(chosenOf(group.parent!, group.option)) === 1;
}

/** Brings the number of an entry under a parent to `count`. */
export function recount(parent: Node, option: Option, count: number): void {
  const more = count - amountOf(chosenOf(parent, option));
  if (more <= 0) return takeAway(parent, option, -more);
  for (let { group } = option; group; group = group.group)
    if (isOneOf(groupUnder(parent, group)))
      for (const other of chosenOf(parent, group)) if (other.option !== option) remove(other);
  addMore(parent, option, more);
}
