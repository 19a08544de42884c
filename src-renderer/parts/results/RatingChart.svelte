<!-- @component A rating after each game, as a line from where all start. -->
<script lang="ts">
  import { counted } from '#shared/base/counted';
  import { FIRST_RATING } from '#shared/results/rating';
  import { GAMES } from '#shared/results/words';

  let { ratings, tall = false }: { ratings: number[]; tall?: boolean } = $props();
  const [WIDTH, LEFT, EDGE, STEP, MOST_DOTS] = [440, 38, 8, 20, 40];
  const height = $derived(tall ? 210 : 110);
  const all = $derived([FIRST_RATING, ...ratings]);
  const [lowest, highest] = $derived([
    all.reduce((a, b) => Math.min(a, b)),
    all.reduce((a, b) => Math.max(a, b)),
  ]);
  const floor = $derived(Math.floor(lowest / STEP) * STEP);
  const ceiling = $derived(Math.max(Math.ceil(highest / STEP) * STEP, floor + STEP));
  const x = (index: number): number => LEFT + (index / Math.max(ratings.length, 1)) * (WIDTH - LEFT - EDGE);
  const y = (rating: number): number => EDGE + ((ceiling - rating) / (ceiling - floor)) * (height - 2 * EDGE);
  const crowded = $derived([floor, ceiling].some((end) => Math.abs(y(end) - y(FIRST_RATING)) < 14));
</script>

<svg
  viewBox="0 0 {WIDTH} {height}"
  role="img"
  aria-label="Rating over {counted(ratings.length, GAMES)}: lowest {Math.round(lowest)}, highest {Math.round(
    highest,
  )}"
>
  {#each crowded ? [floor, ceiling] : [floor, FIRST_RATING, ceiling] as level (level)}
    <line x1={LEFT} x2={WIDTH} y1={y(level)} y2={y(level)} />
    <text x={LEFT - 6} y={y(level)}>{level}</text>
  {/each}
  <polyline points={all.map((rating, index) => `${x(index)},${y(rating)}`).join(' ')} />
  {#each ratings.length <= MOST_DOTS ? ratings : [] as rating, index (index)}
    <circle cx={x(index + 1)} cy={y(rating)} r="3"><title>{Math.round(rating)}</title></circle>
  {/each}
</svg>

<style>
  svg {
    flex: none;
  }

  line {
    stroke: var(--line);
  }

  text {
    dominant-baseline: central;
    fill: var(--ink-soft);
    font-size: 12px;
    text-anchor: end;
  }

  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-linejoin: round;
    stroke-width: 2;
  }

  circle {
    fill: var(--accent);
  }
</style>
