<!-- @component Figures as a bar as wide as `--tally-width`: solid if painted, hatched if only owned, empty if missing. -->
<script lang="ts">
  import type { Tally } from '#shared/armies/holdings';

  let { tally }: { tally: Tally } = $props();
  const { needed, owned, painted, missing } = $derived(tally);
  const label = $derived(`${owned} owned, ${painted} painted, ${missing} missing`);
</script>

{#if needed > 0}
  <span class="bar" role="img" aria-label={label} title={label}>
    <span class="painted" style:flex-grow={painted}></span>
    <span class="bare" style:flex-grow={owned - painted}></span>
    <span style:flex-grow={missing}></span>
  </span>
{/if}

<style>
  .bar {
    display: flex;
    width: var(--tally-width, 100%);
    height: 0.5rem;
    border: 1px solid var(--line-strong);
    background: var(--paper-raised);
  }

  .painted {
    background: var(--accent);
  }

  .bare {
    background: repeating-linear-gradient(135deg, var(--accent) 0 1px, var(--accent-wash) 1px 3px);
  }
</style>
