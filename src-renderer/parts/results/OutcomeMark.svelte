<script lang="ts">
  import type { Outcome } from '#shared/results/played';
  import { OUTCOME_LABELS } from '#shared/results/words';

  let { outcome }: { outcome: Outcome } = $props();
</script>

<span class={outcome} role="img" aria-label={OUTCOME_LABELS[outcome]}>{OUTCOME_LABELS[outcome][0]}</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.5rem;
    height: 1.5rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    font-size: var(--text-xs);
    font-weight: 700;
  }

  .won {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }

  .drawn {
    background: var(--caution-wash);
  }
</style>
