<script lang="ts">
  import type { Tally } from '#shared/armies/holdings';
  import { showNumber } from '#shared/base/locale';
  import TallyBar from './TallyBar.svelte';

  let { tally }: { tally: Tally } = $props();
  const { owned, painted, missing, ordered } = $derived(tally);
</script>

<div>
  <p class="hint figures">
    <strong>{showNumber(owned)}</strong> owned · <strong>{showNumber(painted)}</strong> painted ·
    <strong class={{ lacking: missing > 0 }}>{showNumber(missing)}</strong> missing{ordered > 0
      ? ` (${showNumber(ordered)} on order)`
      : ''}
  </p>
  <span aria-hidden="true"><TallyBar {tally} /></span>
</div>

<style>
  strong {
    color: var(--ink);
    font-weight: 700;
  }

  .lacking {
    color: var(--danger);
  }
</style>
