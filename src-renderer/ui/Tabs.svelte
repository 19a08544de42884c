<!-- @component A row of tabs over the panel of the one selected. -->
<script lang="ts" generics="Id extends string">
  import type { Snippet } from 'svelte';
  import { indexAfterKey } from './roving';

  interface Props {
    label: string;
    tabs: readonly { id: Id; label: string }[];
    selected: Id;
    onselect: (id: Id) => void;
    children: Snippet;
  }

  let { label, tabs, selected, onselect, children }: Props = $props();
  const id = $props.id();

  function move(event: KeyboardEvent, from: number): void {
    const tab = tabs[indexAfterKey(event.key, from, tabs.length, 'across') ?? -1];
    if (!tab) return;
    event.preventDefault();
    onselect(tab.id);
    document.getElementById(`${id}-${tab.id}`)?.focus();
  }
</script>

<div role="tablist" aria-label={label}>
  {#each tabs as tab, index (tab.id)}
    <button
      type="button"
      role="tab"
      id="{id}-{tab.id}"
      aria-selected={tab.id === selected}
      aria-controls={id}
      tabindex={tab.id === selected ? 0 : -1}
      onclick={() => onselect(tab.id)}
      onkeydown={(event) => move(event, index)}
    >
      {tab.label}
    </button>
  {/each}
</div>
<div role="tabpanel" {id} aria-labelledby="{id}-{selected}">{@render children()}</div>

<style>
  [role='tablist'] {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-4);
    border-bottom: 1px solid var(--line);
  }

  button {
    margin-bottom: -1px;
    padding: 0 var(--space-1);
    border: 0;
    border-bottom: 0.1875rem solid transparent;
    border-radius: 0;
    background: none;
    color: var(--ink-soft);
    font-weight: 600;
  }

  button:hover,
  [aria-selected='true'] {
    color: var(--ink);
  }

  [aria-selected='true'] {
    border-color: var(--accent);
  }

  [role='tabpanel'] {
    flex: 1;
    min-height: 0;
    padding-top: var(--space-3);
  }
</style>
