import { inside, type Entry } from '../entries/entry';
import { optionOf, type Option } from '../entries/option';
import { hides } from './modifiers';
import { groupUnder, type Node } from './node';

const known = new WeakMap<Entry, Map<string, Option>>();

/** The roles that a force has a place for, by category. */
export function slotsOf({ option: { entry } }: Node): Map<string, Option> {
  if (!known.has(entry))
    known.set(entry, new Map(inside(entry, 'category').map((slot) => [slot.id, optionOf(slot)])));
  return known.get(entry)!;
}

/** Whether a unit's force has a slot for its role. One that has no role fits anywhere. */
export function hasSlot({ parent, primary }: Node): boolean {
  return (
    parent!.kind !== 'force' || parent!.option.gone || primary === undefined || slotsOf(parent!).has(primary)
  );
}

/** Whether it has one, and that is not hidden. */
export function hasOpenSlot(node: Node): boolean {
  if (!hasSlot(node)) return false;
  const slot = node.parent!.kind === 'force' && slotsOf(node.parent!).get(node.primary ?? '');
  return !slot || !hides(groupUnder(node.parent!, slot));
}
