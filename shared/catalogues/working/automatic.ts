// Limits that keep themselves: when one changes, the amount follows it.
import { menuOf, type Option } from '../entries/option';
import { addDue, fillGroup, takeAway } from './defaults';
import { isMinimum, roomFor, standingOf } from './limits';
import { isHidden } from './modifiers';
import { chosenOf, everyNode, groupUnder, menuAt, type Node } from './node';
import { prospect, settle } from './settle';
import { hasOpenSlot } from './slots';

const ROUNDS = 5;

/** What the automatic limits of each option come to, under each parent. */
type Automatics = Map<Node, Map<Option, string>>;

function ownerOf(parent: Node, option: Option): Node {
  if (option.entry.kind === 'group') return groupUnder(parent, option);
  return chosenOf(parent, option)[0] ?? prospect(parent, option);
}

const isWaived = (owner: Node): boolean => isHidden(owner) || (owner.kind === 'entry' && !hasOpenSlot(owner));

export function automaticsIn(top: Node): Automatics {
  const automatics: Automatics = new Map();
  for (const parent of everyNode(top)) {
    const values = new Map<Option, string>();
    const visit = (option: Option): void => {
      const owner = ownerOf(parent, option);
      const waived = isWaived(owner);
      if (waived && chosenOf(parent, option).length === 0) return;
      if (owner.kind === 'group') menuOf(option).automatic.forEach(visit);
      const limits = option.entry.limits.filter((limit) => limit.automatic && !(waived && isMinimum(limit)));
      if (limits.length > 0)
        values.set(option, limits.map((limit) => standingOf(owner, limit)?.allowed).join());
    };
    menuAt(parent).automatic.forEach(visit);
    if (values.size > 0) automatics.set(parent, values);
  }
  return automatics;
}

function isInList(node: Node): boolean {
  const { parent } = node;
  return !parent || ((parent.selections.includes(node) || parent.forces.includes(node)) && isInList(parent));
}

/** Settles what has been changed at or below a node, and follows each automatic limit there that is not as it was. */
export function followAutomatics(top: Node, before: Automatics): void {
  const { tree } = top;
  settle(top);
  let known = before;
  for (let round = 0; round < ROUNDS; round++) {
    const now = automaticsIn(top);
    const { version } = tree;
    for (const [parent, values] of now)
      for (const [option, value] of values) {
        if (known.get(parent)?.get(option) === value || !isInList(parent)) continue;
        const owner = ownerOf(parent, option);
        const { needed, spare } = roomFor(owner, ({ limit }) => limit.automatic === true);
        if (spare < 0) takeAway(parent, option, -spare);
        else if (needed <= 0 || isWaived(owner)) continue;
        else if (owner.kind === 'group') fillGroup(owner, needed);
        else addDue(parent, option, needed);
      }
    if (tree.version === version) return;
    settle(top);
    known = now;
  }
}
