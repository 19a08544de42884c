import ArrowDown from '@lucide/svelte/icons/arrow-down';
import ArrowUp from '@lucide/svelte/icons/arrow-up';
import Trash from '@lucide/svelte/icons/trash-2';
import type { MenuItem } from '../../../ui/Menu.svelte';

/** The menu of one of a recipe's parts, or of one of a part's steps. */
export function orderItems<Item>(
  items: readonly Item[],
  index: number,
  noun: string,
  onchange: (items: Item[], label: string) => void,
): MenuItem[] {
  const others = items.toSpliced(index, 1);
  const moveTo = (place: number) => (): void =>
    onchange(others.toSpliced(place, 0, items[index]!), `Move a ${noun}`);
  return [
    { label: 'Move up', icon: ArrowUp, disabled: index === 0, run: moveTo(index - 1) },
    { label: 'Move down', icon: ArrowDown, disabled: index === others.length, run: moveTo(index + 1) },
    {
      label: `Remove the ${noun}`,
      icon: Trash,
      danger: true,
      run: () => onchange(others, `Remove a ${noun}`),
    },
  ];
}
