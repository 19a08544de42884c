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
  import SearchList from './SearchList.svelte';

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
</script>

<Dialog {title} {onclose}>
  <div class="chooser stack" data-repeats={several || undefined}>
    <SearchList bind:query found={shown} groupOf={({ group }) => group} onpick={pick}>
      {#snippet field(attributes)}<input {...attributes} aria-label="Search" {placeholder} />{/snippet}
      {#snippet line({ group, title, detail, aside })}
        <strong class="truncate" dir="auto">{title}</strong>
        <span class="visually-hidden">{group}</span>
        <span class="detail hint truncate" title={detail}>{detail}</span>
        {#if aside}<span class="aside hint figures">{aside}</span>{/if}
      {/snippet}
    </SearchList>
  </div>
  <p class="hint" role="status">
    {#if found.length === 0 && query.trim()}Nothing matches “{query}”.{/if}
    {#if found.length > MOST_SHOWN}Type to search the other {found.length - MOST_SHOWN}.{/if}
    {@render children?.()}
  </p>
</Dialog>

<style>
  .chooser :global([role='listbox']) {
    height: min(24rem, 55vh);
    scroll-padding-top: 2rem;
  }

  .chooser :global([role='option']) {
    align-items: baseline;
    padding: var(--space-1) var(--space-2);
  }

  .detail {
    flex: 1 0 2rem;
  }

  .aside {
    flex: none;
  }
</style>
