<!-- @component The divisions of a ruler, hanging from its top edge, for a drawing whose unit is the millimetre. -->
<script lang="ts">
  import { UNIT_LENGTH } from '#shared/print/packing';

  let { unit, from, to }: { unit: keyof typeof UNIT_LENGTH; from: number; to: number } = $props();
  const length = $derived(UNIT_LENGTH[unit]);
  const parts = $derived(unit === 'in' ? 8 : 10);
  const depth = (tick: number): number => (tick % parts === 0 ? 5 : tick % (parts / 2) === 0 ? 3.4 : 1.9);
  const ticks = $derived(
    Array.from(
      { length: Math.floor((to - from) * parts) + 1 },
      (_, tick) => `M${(tick * length) / parts} 0v${depth(tick)}`,
    ),
  );
</script>

<path class="line" d={ticks.join('')} />
{#each { length: Math.floor(to - from) }, step (step)}
  <text x={(step + 1) * length - 0.8} y="7" font-size="3.2" text-anchor="end">{from + step + 1}</text>
{/each}
<text x="0.8" y="7" font-size="2.6">{unit}</text>
