<!-- @component A search field over what it has found. The focus stays in the field, and the arrows move a mark. -->
<script lang="ts" generics="Item">
  import { Command } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props {
    query: string;
    found: readonly Item[];
    /** The heading that an item stands under. */
    groupOf?: (item: Item) => string;
    /** The index may be past the end, since Enter does not wait for something to be found. */
    onpick: (index: number, event: MouseEvent | KeyboardEvent) => void;
    /** Draws the input, with these attributes. */
    field: Snippet<[HTMLInputAttributes]>;
    line: Snippet<[Item]>;
  }

  let { query = $bindable(), found, groupOf, onpick, field, line }: Props = $props();
  const id = $props.id();
  let marked = $state('');

  function onkeydown(event: KeyboardEvent): void {
    // Home and End are the caret's. The library's Enter would lose Shift, and a name typed before the list has loaded.
    if (event.isComposing || ['Home', 'End', 'Enter'].includes(event.key)) event.stopPropagation();
    if (event.isComposing || event.key !== 'Enter') return;
    event.preventDefault();
    onpick(Number(marked), event);
  }
</script>

<Command.Root bind:value={marked} shouldFilter={false} loop disablePointerSelection vimBindings={false}>
  {#snippet child({ props })}
    <div {...{ ...props, role: undefined, tabindex: undefined }} class="search-list">
      <Command.Input value={query}>
        {#snippet child({ props })}
          {@render field({
            ...props,
            'aria-labelledby': undefined,
            'aria-controls': id,
            'aria-expanded': found.length > 0,
            'aria-activedescendant': found.length > 0 ? `${id}-${Number(marked)}` : undefined,
            oninput: (event) => (query = event.currentTarget.value),
            onkeydown,
          })}
        {/snippet}
      </Command.Input>
      <Command.List {id} aria-label="Found" hidden={found.length === 0}>
        {#each found as item, index (index)}
          {#if groupOf && (index === 0 || groupOf(item) !== groupOf(found[index - 1]!))}
            <div class="caps" aria-hidden="true">{groupOf(item)}</div>
          {/if}
          <Command.Item
            id="{id}-{index}"
            value={String(index)}
            onmousedown={(event) => event.preventDefault()}
            onclick={(event) => onpick(index, event)}
          >
            {@render line(item)}
          </Command.Item>
        {/each}
      </Command.List>
    </div>
  {/snippet}
</Command.Root>

<style>
  .search-list {
    display: flex;
    flex-direction: column;
    gap: inherit;
  }

  .search-list :global([role='listbox']) {
    position: relative;
    overflow: auto;
  }

  .search-list :global([role='option']) {
    display: flex;
    gap: var(--space-2);
    border-radius: var(--radius);
    cursor: pointer;

    &:hover {
      background: var(--paper-sunk);
    }

    &[aria-selected='true'] {
      background: var(--accent-wash);
      box-shadow: inset 0.1875rem 0 var(--accent);
    }
  }

  .caps {
    padding: var(--space-2) var(--space-2) 0.125rem;
    font-size: var(--text-sm);
  }
</style>
