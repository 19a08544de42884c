import ArrowDown from '@lucide/svelte/icons/arrow-down';
import ArrowUp from '@lucide/svelte/icons/arrow-up';
import Copy from '@lucide/svelte/icons/copy';
import Trash from '@lucide/svelte/icons/trash-2';
import { linesOf, peersOf } from '#shared/armies/lists/outline';
import { copy, move, remove } from '#shared/catalogues/edits';
import type { MenuItem } from '../../../ui/Menu.svelte';
import type { Building } from './building';

/** Puts a force or a unit in the place of one of its peers. */
export function moveOver(building: Building, id: string, over: string | undefined): void {
  if (!over || over === id) return;
  const peers = peersOf(building.outline, id);
  const before = peers.indexOf(over) < peers.indexOf(id) ? over : peers[peers.indexOf(over) + 1];
  building.select(id);
  building.edit(`Move ${building.names.get(id)}`, (game, list) => move(game, list, id, before), `move ${id}`);
}

/** What can be done to a force or a unit as a whole. */
export function actionsOn(building: Building, id: string): (MenuItem & { keys: string })[] {
  const [name, peers] = [building.names.get(id), peersOf(building.outline, id)];
  const [above, below] = [peers[peers.indexOf(id) - 1], peers[peers.indexOf(id) + 1]];

  function dismiss(): void {
    const lines = linesOf(building.outline);
    const next = below ?? above ?? lines[lines.findIndex((line) => line.id === id) - 1]?.id;
    building.edit(`Delete ${name}`, (game, list) => remove(game, list, id));
    building.select(next);
  }

  const duplicate = (): void => building.edit(`Duplicate ${name}`, (game, list) => copy(game, list, id));
  const moving = (over: string | undefined): Pick<MenuItem, 'disabled' | 'run'> => ({
    disabled: !over,
    run: () => moveOver(building, id, over),
  });
  return [
    { label: 'Duplicate', icon: Copy, keys: 'd', run: duplicate },
    { label: 'Move up', icon: ArrowUp, keys: 'alt+ArrowUp', ...moving(above) },
    { label: 'Move down', icon: ArrowDown, keys: 'alt+ArrowDown', ...moving(below) },
    { label: 'Delete', icon: Trash, keys: 'Delete', danger: true, run: dismiss },
  ];
}
