// The forces and units that can be added to a list.
import { factionOf } from './entries/faction';
import type { GameData } from './entries/game-data';
import type { Costs } from './evaluation';
import type { List } from './list';
import { addNew } from './working/defaults';
import { roomFor } from './working/limits';
import { isHidden, nameOf, textAt } from './working/modifiers';
import { groupUnder, menuAt } from './working/node';
import { costOfTrying, scratchOf } from './working/scratch';
import { prospect } from './working/settle';
import { hasOpenSlot, hasSlot, slotsOf } from './working/slots';
import { forcesAt, nodeWith } from './working/tree';

export interface ForceOffer {
  entry: string;
  name: string;
  help: string;
  /** The list has as many as it may. */
  full: boolean;
}

export interface UnitOffer {
  entry: string;
  /** The id of the entry behind any links, which is the same in every list and faction that offers it. */
  entryId: string;
  name: string;
  type: string;
  /** It is not to be had until some other choice is made. */
  hidden: boolean;
  /** How many the force has. */
  count: number;
  full: boolean;
  /** With its defaults, if it were added now. Finding out takes a trial, so ask only for those on screen. */
  costs(): Costs;
}

export interface RoleOffer {
  /** Its category's, or empty for the units that have none. */
  id: string;
  name: string;
  units: UnitOffer[];
}

/** The forces of a catalogue that can go at the top of a list, or inside the force whose id is `parent`. */
export function forcesOnOffer(
  game: GameData,
  list: List,
  catalogueId: string,
  parent?: string,
): ForceOffer[] {
  const tree = scratchOf(game, list);
  const [above, faction] = [parent ? nodeWith(tree, parent) : tree.top, factionOf(game, catalogueId)];
  return forcesAt(above, faction)
    .options.map((option) => prospect(above, option, faction))
    .filter((force) => !isHidden(force))
    .map((force) => ({
      entry: force.option.key,
      name: nameOf(force),
      help: textAt(force, 'readme', force.option.entry.part.description),
      full: roomFor(force).spare <= 0,
    }));
}

/** All that a force has a slot for, hidden or not, by role in the force's order and then by name. */
export function unitsOnOffer(game: GameData, list: List, forceId: string): RoleOffer[] {
  const tree = scratchOf(game, list);
  const force = nodeWith(tree, forceId);
  const roles = new Map<string, RoleOffer>();
  for (const [id, slot] of slotsOf(force))
    roles.set(id, { id, name: nameOf(groupUnder(force, slot)), units: [] });
  roles.set('', { id: '', name: 'Other', units: [] });
  for (const option of menuAt(force).entries.values()) {
    const node = prospect(force, option);
    if (!hasSlot(node)) continue;
    let costs: Costs | undefined;
    roles.get(node.primary ?? '')!.units.push({
      entry: option.key,
      entryId: option.entry.id,
      name: nameOf(node),
      type: option.entry.part.type ?? 'upgrade',
      hidden: isHidden(node) || !hasOpenSlot(node),
      count: force.selections.filter((unit) => unit.option === option).length,
      full: roomFor(node).spare <= 0,
      costs: () => (costs ??= costOfTrying(tree, undefined, () => addNew(force, option))),
    });
  }
  const { compare } = new Intl.Collator('en', { numeric: true });
  for (const { units } of roles.values()) units.sort((a, b) => compare(a.name, b.name));
  return [...roles.values()].filter(({ units }) => units.length > 0);
}
