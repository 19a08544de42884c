<!-- @component A simulated figure, with its error in words and as a bar on a scale. -->
<script lang="ts">
  import { percent } from '#shared/percent';

  interface Props {
    value: number;
    /** The truth is taken to lie this far either side. */
    error: number;
    /** The ends of the scale. Give every figure of a column the same. */
    scale?: [number, number];
    show?: (value: number) => string;
  }

  let { value, error, scale = [0, 1], show = (chance) => percent(chance, 1) }: Props = $props();
  const along = (at: number): number =>
    100 * Math.min(Math.max((at - scale[0]) / (scale[1] - scale[0]), 0), 1);
</script>

<span class="estimate figures">
  <span class="words"><strong>{show(value)}</strong> <span class="hint">±{show(error)}</span></span>
  <span class="scale" aria-hidden="true">
    <span class="error" style:left="{along(value - error)}%" style:right="{100 - along(value + error)}%"
    ></span>
    <span class="point" style:left="{along(value)}%"></span>
  </span>
</span>

<style>
  .estimate {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  .words {
    min-width: 6.5em;
    text-align: end;
    white-space: nowrap;
  }

  .scale {
    position: relative;
    flex: 1;
    min-width: 5rem;
    height: 0.75rem;
    background: linear-gradient(var(--line) 0 0) center / 100% 1px no-repeat;
  }

  .error {
    position: absolute;
    inset-block: 0;
    border-inline: 1px solid var(--ink);
    background: linear-gradient(var(--ink) 0 0) center / 100% 1px no-repeat;
  }

  .point {
    position: absolute;
    top: 50%;
    width: 0.4375rem;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--accent);
    translate: -50% -50%;
  }
</style>
