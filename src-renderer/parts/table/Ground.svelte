<!-- @component The cloth and its terrain, from above. It fills its parent. -->
<script lang="ts">
  import { seeded } from '#shared/dice/roller';
  import type { Board } from '#shared/table/terrain';
  import Terrain from './Terrain.svelte';

  let { board }: { board: Board } = $props();
  const { width, depth } = $derived(board);

  const flock = $derived.by(() => {
    const draw = seeded(1);
    const place = (): string => `M${draw(0, width * 10) / 10} ${draw(0, depth * 10) / 10}`;
    const scatter = (count: number, mark: () => string): string =>
      Array.from({ length: count }, () => place() + mark()).join('');
    return {
      patches: scatter(26, () => `l${draw(-25, 25) / 10} ${draw(-12, 12) / 10}`),
      tufts: scatter(110, () => 'l-.09 -.15m.09 .15l0 -.2m0 .2l.09 -.15'),
    };
  });
</script>

<svg class="country" viewBox="0 0 {width} {depth}" aria-hidden="true">
  <rect {width} height={depth} />
  {#each [3.2, 2.4, 1.6] as spread (spread)}<path
      class="patches"
      d={flock.patches}
      stroke-width={spread}
    />{/each}
  <path class="tufts" d={flock.tufts} />
  <!-- A road may run off the table, and a frame may be of another shape. -->
  <svg {width} height={depth}><Terrain {board} /></svg>
</svg>

<style>
  .country {
    display: block;
    width: 100%;
    height: 100%;
  }

  :global([data-bed]) .country {
    filter: brightness(0.6) sepia(0.5);
  }

  rect {
    fill: light-dark(#b4bd85, #3b482f);
  }

  path {
    fill: none;
    stroke-linecap: round;
  }

  .patches {
    stroke: light-dark(#f3e9b514, #c9c98406);
  }

  .tufts {
    stroke: light-dark(#5d744073, #8fa56a4d);
    stroke-width: 0.035;
  }
</style>
