<!-- @component The first few of a long list, and a button for more. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { showNumber } from '#shared/base/locale';
  import Button from '../../ui/Button.svelte';

  let { items, few, children }: { items: readonly Item[]; few: number; children: Snippet<[Item[]]> } =
    $props();
  const STEP = 100;
  let more = $state(0);
  const shown = $derived(items.slice(0, few + more));
  const hidden = $derived(items.length - shown.length);
</script>

{@render children(shown)}
{#if items.length > few}
  <div>
    <Button small variant="quiet" onclick={() => (more = hidden > 0 ? more + STEP : 0)}>
      {#if hidden > STEP}Show {STEP} more, of {showNumber(hidden)}
      {:else if hidden > 0}Show {hidden} more
      {:else}Show fewer{/if}
    </Button>
  </div>
{/if}

<style>
  div {
    margin: var(--space-2) calc(-1 * var(--space-2)) 0;
  }
</style>
