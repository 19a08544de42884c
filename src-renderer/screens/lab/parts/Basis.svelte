<!-- @component Says whether figures are exact or simulated. -->
<script lang="ts" module>
  import { showFixed, showNumber } from '#shared/base/locale';
  import { widestError, type Estimate } from '#shared/lab/interval';

  /** How many games were played, and the figures that they gave. */
  export interface Simulated {
    games: number;
    estimates: Estimate[];
  }
</script>

<script lang="ts">
  let { simulated }: { simulated?: Simulated } = $props();
</script>

{#if simulated}
  <span class="hint">
    <span class="stamp simulated">Simulated</span>
    {showNumber(simulated.games)} games, to within
    {showFixed(100 * widestError(simulated.estimates), 1)} points
  </span>
{:else}
  <span class="stamp" title="Every roll is counted, and nothing is simulated">Exact</span>
{/if}

<style>
  .stamp {
    padding: 0 0.4em;
    border: 1px solid;
    border-radius: 0.15em;
    color: var(--accent);
    font: 700 0.6875rem / 1.45 var(--font-body);
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }

  .simulated {
    margin-right: var(--space-1);
    border-style: dashed;
    color: var(--caution);
  }
</style>
