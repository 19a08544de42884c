<!-- @component A row of tabs over the panel of the one selected. -->
<script lang="ts" generics="Id extends string">
  import { Tabs } from 'bits-ui';
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    tabs: readonly { id: Id; label: string }[];
    selected: Id;
    onselect: (id: Id) => void;
    children: Snippet;
  }

  let { label, tabs, selected, onselect, children }: Props = $props();
</script>

<Tabs.Root bind:value={() => selected, (id) => onselect(id as Id)}>
  <!-- The row doubles as the library's root, since screens lay out the row and the panel as their children. -->
  {#snippet child({ props: root })}
    <Tabs.List aria-label={label}>
      {#snippet child({ props })}
        <div {...root} {...props} class="tabs">
          {#each tabs as tab (tab.id)}
            <Tabs.Trigger value={tab.id}>
              {#snippet child({ props })}<button {...props}>{tab.label}</button>{/snippet}
            </Tabs.Trigger>
          {/each}
        </div>
      {/snippet}
    </Tabs.List>
    <Tabs.Content value={selected}>
      {#snippet child({ props })}<div {...{ ...props, tabindex: undefined }} class="panel-of-tab">
          {@render children()}
        </div>{/snippet}
    </Tabs.Content>
  {/snippet}
</Tabs.Root>

<style>
  .tabs {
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

  .panel-of-tab {
    flex: 1;
    min-height: 0;
    padding-top: var(--space-3);
  }
</style>
