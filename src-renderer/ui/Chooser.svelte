<!-- @component A dialog in which one thing is picked from a list that is searched as you type. -->
<script lang="ts" module>
  export interface Listed {
    /** The heading that it stands under. */
    group: string;
    title: string;
    detail: string;
    /** Shown at the end of its line, as a cost is. */
    aside?: string;
  }
</script>

<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';
  import { indexAfterKey } from './roving';

  interface Props {
    title: string;
    placeholder: string;
    find: (query: string) => Item[];
    /** Asked only of the items that are shown. */
    describe: (item: Item) => Listed;
    onpick: (item: Item) => void;
    onclose: () => void;
    /** Shift keeps the dialog open, to pick several. */
    several?: boolean;
    /** Shown under the list. */
    children?: Snippet;
  }

  let { title, placeholder, find, describe, onpick, onclose, several = false, children }: Props = $props();
  const id = $props.id();
  const MOST_SHOWN = 60;
  let query = $state('');
  let active = $state(0);
  const found = $derived(find(query));
  const shown = $derived(found.slice(0, MOST_SHOWN).map(describe));

  function pick(index: number, { shiftKey }: MouseEvent | KeyboardEvent): void {
    const item = found[index];
    if (!item) return;
    active = index;
    onpick(item);
    if (!(several && shiftKey)) onclose();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing || !['Enter', 'ArrowUp', 'ArrowDown'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Enter') return pick(active, event);
    active = indexAfterKey(event.key, active, shown.length) ?? active;
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }
</script>

<Dialog {title} {onclose}>
  <input
    role="combobox"
    aria-label="Search"
    aria-controls={id}
    aria-expanded={shown.length > 0}
    aria-activedescendant={shown[active] && `${id}-${active}`}
    {placeholder}
    spellcheck="false"
    bind:value={query}
    oninput={() => (active = 0)}
    {onkeydown}
  />
  <ul {id} class="bare-list" role="listbox" aria-label="Found" hidden={shown.length === 0}>
    {#each shown as { group, title, detail, aside }, index (index)}
      {#if group !== shown[index - 1]?.group}<li class="caps" aria-hidden="true">{group}</li>{/if}
      <!-- svelte-ignore a11y_click_events_have_key_events (the keys are the field's) -->
      <li
        id="{id}-{index}"
        role="option"
        aria-selected={index === active}
        onmousedown={(event) => event.preventDefault()}
        onclick={(event) => pick(index, event)}
      >
        <strong class="truncate" dir="auto">{title}</strong>
        <span class="visually-hidden">{group}</span>
        <span class="detail hint truncate" title={detail}>{detail}</span>
        {#if aside}<span class="aside hint figures">{aside}</span>{/if}
      </li>
    {/each}
  </ul>
  <p class="hint" role="status">
    {#if found.length === 0 && query.trim()}Nothing matches “{query}”.{/if}
    {#if found.length > MOST_SHOWN}Type to search the other {found.length - MOST_SHOWN}.{/if}
    {@render children?.()}
  </p>
</Dialog>

<style>
  ul {
    position: relative;
    height: min(24rem, 55vh);
    overflow: auto;
    scroll-padding-top: 2rem;
  }

  li {
    padding: var(--space-1) var(--space-2);
  }

  .caps {
    padding-block: var(--space-2) 0.125rem;
    font-size: var(--text-sm);
  }

  [role='option'] {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
    border-radius: var(--radius);
    cursor: pointer;
  }

  [role='option']:hover {
    background: var(--paper-sunk);
  }

  li[aria-selected='true'] {
    background: var(--accent-wash);
    box-shadow: inset 0.1875rem 0 var(--accent);
  }

  .detail {
    flex: 1 1 0;
  }

  .aside {
    flex: none;
  }
</style>
