<!-- @component Says whether figures are exact or simulated. -->
<script lang="ts" module>
  /** How many games were played, and the largest error of any figure, in words: "1.2%". */
  export interface Simulated {
    games: number;
    error: string;
  }
</script>

<script lang="ts">
  let { simulated }: { simulated?: Simulated } = $props();
</script>

{#if simulated}
  <span class="hint">
    <span class="stamp simulated">Simulated</span>
    {simulated.games.toLocaleString('en-GB')} games, ±{simulated.error} at 95% confidence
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
    border-style: dashed;
    color: var(--caution);
  }
</style>
