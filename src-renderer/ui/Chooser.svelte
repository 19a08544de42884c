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
  import { createCombobox } from './combobox.svelte';
  import Dialog from './Dialog.svelte';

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
  const found = $derived(find(query));
  const shown = $derived(found.slice(0, MOST_SHOWN).map(describe));

  function pick(index: number, { shiftKey }: MouseEvent | KeyboardEvent): void {
    const item = found[index];
    if (!item) return;
    onpick(item);
    if (!(several && shiftKey)) onclose();
  }

  const box = createCombobox(id, () => shown.length, pick);
</script>

<Dialog {title} {onclose}>
  <input {...box.field()} aria-label="Search" {placeholder} bind:value={query} />
  <ul {...box.list()} class="bare-list found">
    {#each shown as { group, title, detail, aside }, index (index)}
      {#if group !== shown[index - 1]?.group}<li class="caps" aria-hidden="true">{group}</li>{/if}
      <li {...box.option(index)}>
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

  li:not(.caps) {
    align-items: baseline;
  }

  .detail {
    flex: 1 1 0;
  }

  .aside {
    flex: none;
  }
</style>
