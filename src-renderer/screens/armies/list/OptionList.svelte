<!-- @component The options of a selection, or those of one of its groups. -->
<script lang="ts">
  import { controlFor, type AnyOption } from '#shared/armies/lists/controls';
  import type { Selection } from '#shared/catalogues/evaluation';
  import type { Snippet } from 'svelte';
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

  /** Models come first, so that a squad is sized at the top, and then what needs no choosing. */
  function rankOf(option: AnyOption): number {
    if (option.kind === 'group') return option.options.some((inner) => rankOf(inner) === 0) ? 0 : 3;
    return option.type === 'model' ? 0 : controlFor(option) === 'fixed' ? 1 : 2;
  }
  /** By the first order that it had, so that nothing moves from under the pointer. */
  const ranks: Record<string, number> = {};
  const placeOf = (option: AnyOption): number => (ranks[option.key] ??= rankOf(option));
  const sorted = $derived(options.toSorted((a, b) => placeOf(a) - placeOf(b)));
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
