<!-- @component The options of a selection, or those of one of its groups. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { AnyOption } from '#shared/armies/lists/controls';
  import type { Selection } from '#shared/catalogues/evaluation';
  import OptionEntry from './OptionEntry.svelte';
  import OptionGroup from './OptionGroup.svelte';

  interface Props {
    selection: Selection;
    options: AnyOption[];
    /** The name of the radio group that they are in. */
    radio?: string;
    /** The most that their groups allow. */
    most?: number;
    /** Comes first. */
    children?: Snippet;
  }

  let { selection, options, radio, most, children }: Props = $props();
  const sorted = $derived(
    (['entry', 'group'] as const).flatMap((kind) => options.filter((one) => one.kind === kind)),
  );
</script>

{#if options.length > 0}
  <div class="option-grid">
    {@render children?.()}
    {#each sorted as option (option.key)}
      {#if option.kind === 'group'}
        <OptionGroup {selection} group={option} {radio} {most} alone={options.length === 1} />
      {:else}
        <OptionEntry {selection} {option} {radio} {most} />
      {/if}
    {/each}
  </div>
{/if}
