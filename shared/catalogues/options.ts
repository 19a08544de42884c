// What can be chosen inside a selection.
import type { GameData } from './entries/game-data';
import { isUniform, menuOf, type Option } from './entries/option';
import type { Costs } from './evaluation';
import type { List } from './list';
import { isOneOf, recount } from './working/counts';
import { isLocal, roomFor } from './working/limits';
import { isHidden, nameOf } from './working/modifiers';
import { amountOf, chosenOf, groupsAround, groupUnder, unitOf, type Node } from './working/node';
import { costOfTrying, scratchOf } from './working/scratch';
import { prospect } from './working/settle';
import { nodeWith } from './working/tree';

interface Counted {
  /** For `setCount`, and as a problem's `option` names it. */
  key: string;
  name: string;
  /** How many are chosen, for each one of the selection. */
  count: number;
  min: number;
  /** By its own limits in this selection, if it has any. */
  max?: number;
  /** One more would break a limit, here, in a group around it, or in the unit, force or army. */
  full: boolean;
  /** It is shown only because it is chosen. */
  hidden: boolean;
}

export interface EntryOption extends Counted {
  kind: 'entry';
  type: string;
  step: number;
  /** The ids of its selections, each of which may have options of its own. */
  selections: string[];
  /** Several of it may be given different things: see `splitOff`. */
  splits: boolean;
  /** What one more step would add to the unit's cost, less what it would replace. For a choice made of one, nothing. */
  adds(): Costs;
}

export interface OptionGroup extends Counted {
  kind: 'group';
  /** One of several: choosing a member takes the place of the last. If `min` is 0, there may be none. */
  oneOf: boolean;
  options: (EntryOption | OptionGroup)[];
}

/** The groups that would have one more. Where it takes the place of another choice, those around that one would not. */
function growingWith(node: Node): Node[] {
  const around = groupsAround(node);
  const swapping = around.filter(
    (group) => isOneOf(group) && chosenOf(node.parent!, group.option).length > 0,
  );
  const unchanged = swapping.flatMap(groupsAround);
  return around.filter((group) => !isOneOf(group) && !unchanged.includes(group));
}

function countedOf(node: Node, count: number): Counted {
  const { needed, spare } = roomFor(node, isLocal);
  return {
    key: node.option.key,
    name: nameOf(node),
    count,
    min: Math.max(0, count + needed),
    max: spare === Infinity ? undefined : Math.max(0, count + spare),
    full: [node, ...growingWith(node)].some((one) => roomFor(one).spare <= 0),
    hidden: isHidden(node),
  };
}

function optionsIn(
  parent: Node,
  options: readonly Option[],
  inOneOf: boolean,
): (EntryOption | OptionGroup)[] {
  return options.flatMap((option): EntryOption | OptionGroup | [] => {
    const { kind, part } = option.entry;
    const chosen = chosenOf(parent, option);
    const node = kind === 'group' ? groupUnder(parent, option) : (chosen[0] ?? prospect(parent, option));
    if (chosen.length === 0 && isHidden(node)) return [];
    const counted = countedOf(node, amountOf(chosen));
    if (kind === 'group') {
      const oneOf = isOneOf(node);
      const members = optionsIn(parent, menuOf(option).options, oneOf || inOneOf);
      if (members.length === 0) return [];
      return { ...counted, kind, oneOf, options: members };
    }
    const step = part.step || 1;
    function oneMore(): Node {
      recount(parent, option, counted.count + step);
      return unitOf(parent);
    }
    return {
      ...counted,
      kind: 'entry',
      type: part.type ?? 'upgrade',
      step,
      selections: chosen.map(({ choice }) => choice!.id),
      splits: chosen.length > 0 && !isUniform(option),
      adds: () => (inOneOf && chosen.length > 0 ? {} : costOfTrying(parent.tree, unitOf(parent), oneMore)),
    };
  });
}

const known = new WeakMap<Node, (EntryOption | OptionGroup)[]>();

/** In the data's order, without what is hidden and unchosen. */
export function optionsOf(game: GameData, list: List, selectionId: string): (EntryOption | OptionGroup)[] {
  const selection = nodeWith(scratchOf(game, list), selectionId);
  if (!known.has(selection))
    known.set(selection, optionsIn(selection, menuOf(selection.option).options, false));
  return known.get(selection)!;
}
