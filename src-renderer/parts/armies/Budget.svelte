<!-- @component Points spent against the budget, as a gauge with the working beneath. -->
<script lang="ts">
  import { showNumber } from '#shared/base/locale';
  import type { Assessment } from '#shared/rules/rule-set';

  let { assessment }: { assessment: Assessment } = $props();
  const { cost, budget, working } = $derived(assessment);
  const MOST_NOTCHES = 40;
</script>

{#if cost !== null}
  <div class="budget" role="group" aria-label="Points">
    {#if budget === null}
      <p class="figures"><strong>{showNumber(cost)}</strong> {cost === 1 ? 'point' : 'points'}</p>
    {:else}
      {const span = $derived(Math.max(cost, budget, 1))}
      <p class={['figures', { over: cost > budget }]}>
        <strong>{showNumber(cost)}</strong> of {showNumber(budget)} points
      </p>
      <div class={['gauge', { notched: span <= MOST_NOTCHES }]} style:--span={span}>
        <span class="spent" style:--points={Math.min(cost, budget)}></span>
        <span class="excess" style:--points={Math.max(0, cost - budget)}></span>
      </div>
      <p class={['left figures', { over: cost > budget }]}>
        {cost === budget
          ? 'All spent'
          : `${showNumber(Math.abs(budget - cost))} ${cost > budget ? 'over' : 'to spend'}`}
      </p>
    {/if}
    <p class="working hint truncate" title={working.join('\n')}>{working.join(' · ')}</p>
  </div>
{/if}

<style>
  .budget {
    display: grid;
    grid-template-columns: minmax(7.5rem, auto) 1fr minmax(5rem, auto);
    align-items: center;
    column-gap: var(--space-3);
  }

  strong {
    font-size: var(--text-xl);
    font-weight: 700;
    line-height: 1;
  }

  .left {
    font-weight: 600;
    text-align: end;
  }

  .over {
    color: var(--danger);
  }

  .gauge {
    display: flex;
    height: 0.875rem;
    background: var(--line);
  }

  .notched {
    mask: linear-gradient(to left, transparent 0.1875rem, #000 0) 0 0 / calc(100% / var(--span));
  }

  .gauge span {
    width: calc(100% * var(--points) / var(--span));
  }

  .spent {
    background: var(--accent);
  }

  .excess {
    background: repeating-linear-gradient(135deg, var(--danger) 0 3px, var(--danger-wash) 3px 5px);
  }

  .working {
    grid-column: 1 / -1;
  }
</style>
