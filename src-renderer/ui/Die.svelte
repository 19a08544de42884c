<!-- @component A die, sized by `--die-size`. A success is lit and ringed, so that colour is not its only sign. -->
<script lang="ts">
  interface Props {
    /** Null for a die that has not been thrown. */
    face: number | null;
    sides?: number;
    lit?: boolean;
  }

  let { face, sides = 6, lit = false }: Props = $props();

  /** Each face's places on a grid of three by three. */
  const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
  const OUTLINES: Record<number, string> = {
    4: '50,4 97,92 3,92',
    8: '50,2 96,50 50,98 4,50',
    10: '50,2 97,58 50,97 3,58',
    12: '50,3 97,38 79,94 21,94 3,38',
  };
  const HEXAGON = '50,2 93,26 93,74 50,98 7,74 7,26';

  const cube = $derived(sides === 6 || sides <= 3);
  const pips = $derived(cube && face !== null ? PIPS[face - 1] : undefined);
  const label = $derived(face === null ? 'Die to throw' : `${face}${lit ? ', a success' : ''}`);
</script>

<svg viewBox="-3 -3 106 106" role="img" aria-label={label} class={{ lit, blank: face === null }}>
  {#if cube}
    <rect class="body" x="4" y="4" width="92" height="92" rx="18" />
  {:else}
    <polygon class="body" points={OUTLINES[sides] ?? HEXAGON} />
  {/if}
  {#if pips}
    {#each pips as place (place)}
      <circle cx={27 + 23 * (place % 3)} cy={27 + 23 * Math.floor(place / 3)} r="9" />
    {/each}
  {:else if face !== null}
    <text x="50" y={sides === 4 ? 80 : 67}>{face}</text>
  {/if}
</svg>

<style>
  svg {
    flex: none;
    width: var(--die-size, 2.5rem);
    height: var(--die-size, 2.5rem);
    fill: var(--ink-soft);
    vertical-align: middle;
  }

  .body {
    fill: var(--paper-raised);
    stroke: var(--line-strong);
    stroke-linejoin: round;
    stroke-width: 3;
  }

  .lit {
    fill: var(--on-brass);
  }

  .lit .body {
    fill: var(--brass);
    stroke: var(--ink);
    stroke-width: 7;
  }

  .blank .body {
    fill: none;
    stroke-dasharray: 10 8;
  }

  text {
    font-size: 48px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
