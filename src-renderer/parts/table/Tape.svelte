<script lang="ts">
  import { between, distance } from '#shared/table/point';
  import type { Board } from '#shared/table/terrain';
  import { pointsOf, taped } from './drawing';
  import Overlay from './Overlay.svelte';
  import type { Ruler } from './ruler.svelte';
  import Tag from './Tag.svelte';

  let { board, tape }: { board: Board; tape: NonNullable<Ruler['tape']> } = $props();
  const { from, to } = $derived(tape);
  const span = $derived(distance(from, to) || 1);
  const ends = $derived([between(from, to, from.radius / span), between(to, from, to.radius / span)]);
</script>

<Overlay {board}>
  <polyline class="edge" points={pointsOf(ends)} />
  <polyline class="tape" points={pointsOf(ends)} />
  <polyline class="inches" points={pointsOf(ends)} />
  {#each [from, to] as { x, y, radius }, end (end)}
    <circle cx={x} cy={y} r={radius + 0.15} />
  {/each}
</Overlay>
<Tag {board} at={to} clearOf={from} tone="hint">{taped(tape.length)}</Tag>

<style>
  polyline {
    stroke: var(--soot);
    stroke-linecap: butt;
    stroke-width: 0.22;
  }

  .edge {
    stroke-width: 0.3;
  }

  .tape {
    stroke: var(--brass);
  }

  .inches {
    stroke-dasharray: 0.05 0.95;
  }

  circle {
    stroke: var(--mark);
    stroke-width: 0.07;
  }
</style>
