<!-- @component A gain to the right of a line or a loss to its left, for a row that gives the figure itself. -->
<script lang="ts">
  import './fills.css';

  interface Props {
    value: number;
    /** The figures of the whole column, which set the scale. */
    among: number[];
    /** Another figure to mark on the scale. */
    mark?: number;
  }

  let { value, among, mark }: Props = $props();
  const [least, most] = $derived([Math.min(0, ...among), Math.max(1e-6, ...among)]);
  const along = (at: number): number => (100 * (at - least)) / (most - least);
</script>

<div aria-hidden="true">
  <span
    class={['bar', value < 0 ? 'fill-hatched' : 'fill-solid']}
    style:left="{along(Math.min(value, 0))}%"
    style:right="{100 - along(Math.max(value, 0))}%"
  ></span>
  <span class="zero" style:left="{along(0)}%"></span>
  {#if mark}<span class="mark" style:left="{along(mark)}%"></span>{/if}
</div>

<style>
  div {
    position: relative;
    min-width: 4rem;
    height: 1.125rem;
  }

  span {
    position: absolute;
    inset-block: 0;
  }

  .bar {
    inset-block: 0.25rem;
  }

  .zero {
    border-left: 1px solid var(--ink-soft);
  }

  .mark {
    width: 2px;
    background: var(--ink);
    box-shadow: 0 0 0 1px var(--paper);
  }
</style>
