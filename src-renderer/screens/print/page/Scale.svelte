<!-- @component The divisions of a ruler, hanging from an edge or rising from it, for a drawing whose unit is the millimetre. -->
<script lang="ts">
  import { UNIT_LENGTH } from '#shared/print/packing';

  interface Props {
    unit: keyof typeof UNIT_LENGTH;
    from: number;
    to: number;
    rising?: boolean;
  }

  let { unit, from, to, rising = false }: Props = $props();
  const parts = $derived(unit === 'in' ? 8 : 10);
  const depth = (tick: number): number => (tick % parts === 0 ? 5 : tick % (parts / 2) === 0 ? 3.4 : 1.9);
  const xOf = (tick: number): number => (tick / parts - from) * UNIT_LENGTH[unit];
  const first = $derived(Math.ceil(from * parts - 1e-9));
  const ticks = $derived(
    Array.from({ length: Math.floor(to * parts + 1e-9) - first + 1 }, (_, at) => first + at),
  );
  /** A number stands before its tick, and must clear the name of the unit. */
  const numbered = $derived(ticks.filter((tick) => tick % parts === 0 && xOf(tick) > 9));
  const y = $derived(rising ? -4.6 : 7);
</script>

<path
  class="line"
  d={ticks.map((tick) => `M${xOf(tick)} 0v${rising ? -depth(tick) : depth(tick)}`).join('')}
/>
{#each numbered as tick (tick)}
  <text x={xOf(tick) - 0.8} {y} font-size="3.2" text-anchor="end">{tick / parts}</text>
{/each}
<text x="0.8" {y} font-size="2.6">{unit}</text>
