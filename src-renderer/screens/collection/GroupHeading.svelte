<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Group } from '#shared/collection/groups';
  import { useCollection } from './collection.svelte';
  import Sums from './Sums.svelte';

  let { group, tabindex }: { group: Group; tabindex?: number } = $props();
  const collection = useCollection();
  const open = $derived(!collection.folded.has(group.value));
  const Chevron = $derived(open ? ChevronDown : ChevronRight);
</script>

<button type="button" {tabindex} aria-expanded={open} onclick={() => collection.fold(group.value)}>
  <Chevron aria-hidden="true" />
  <strong class="truncate" dir="auto">{group.label}</strong>
  <Sums entries={group.entries} />
</button>

<style>
  button {
    max-width: 100%;
    min-height: 0;
    padding: 0;
    border: 0;
    background: none;
    white-space: nowrap;
  }

  strong {
    margin-inline-end: var(--space-2);
    font: 700 var(--text-lg) var(--font-heading);
    font-variant-numeric: lining-nums;
  }
</style>
