import type { HTMLAttributes, HTMLInputAttributes } from 'svelte/elements';
import { indexAfterKey } from './roving';

export interface Combobox {
  field(): HTMLInputAttributes;
  list(): HTMLAttributes<HTMLUListElement>;
  option(index: number): HTMLAttributes<HTMLLIElement>;
}

/** The attributes that tie a search field to its list: the focus stays in the field, and the arrows move a mark. */
export function createCombobox(
  id: string,
  count: () => number,
  pick: (index: number, event: MouseEvent | KeyboardEvent) => void,
): Combobox {
  let active = $state(0);

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing || !['Enter', 'ArrowUp', 'ArrowDown'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Enter') return pick(active, event);
    active = indexAfterKey(event.key, active, count()) ?? active;
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }

  return {
    field: () => ({
      role: 'combobox',
      'aria-controls': id,
      'aria-expanded': count() > 0,
      'aria-activedescendant': active < count() ? `${id}-${active}` : undefined,
      spellcheck: false,
      oninput: () => (active = 0),
      onkeydown,
    }),
    list: () => ({ id, role: 'listbox', 'aria-label': 'Found', hidden: count() === 0 }),
    option: (index) => ({
      id: `${id}-${index}`,
      role: 'option',
      'aria-selected': index === active,
      onmousedown: (event) => event.preventDefault(),
      onclick: (event) => pick((active = index), event),
    }),
  };
}
