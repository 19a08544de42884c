<!-- @component A simulated share, with its 95% interval in words and as a bar on a scale from none to all. -->
<script lang="ts">
  import { showFixed } from '#shared/base/locale';
  import { percent } from '#shared/base/percent';
  import type { Estimate } from '#shared/lab/interval';

  let { share, low, high }: Estimate = $props();
  const bare = (chance: number): string => showFixed(100 * chance, 1);
</script>

<span class="estimate figures">
  <span class="words">
    <strong>{percent(share, 1)}</strong>
    <span class="hint">{bare(low)} to {bare(high)}</span>
  </span>
  <span class="scale" aria-hidden="true">
    <span class="error" style:left="{100 * low}%" style:right="{100 - 100 * high}%"></span>
    <span class="point" style:left="{100 * share}%"></span>
  </span>
</span>

<style>
  .estimate {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  .words {
    display: grid;
    grid-template-columns: 3.25em 4.75em;
    align-items: baseline;
    gap: var(--space-2);
    white-space: nowrap;
  }

  strong {
    text-align: end;
  }

  .scale {
    position: relative;
    flex: 1;
    min-width: 5rem;
    height: 0.75rem;
    border-inline: 1px solid var(--line);
    background:
      linear-gradient(var(--line-strong) 0 0) center / 1px 100% no-repeat,
      linear-gradient(var(--line) 0 0) center / 100% 1px no-repeat;
  }

  .error {
    position: absolute;
    inset-block: 0.125rem;
    border-inline: 1px solid var(--ink);
    background: linear-gradient(var(--ink) 0 0) center / 100% 1px no-repeat;
  }

  .point {
    position: absolute;
    top: 50%;
    width: 0.375rem;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--accent);
    translate: -50% -50%;
  }
</style>
