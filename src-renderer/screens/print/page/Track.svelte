<!-- @component Boxes to tick, ten to a row. Each row is a block, so that a long track can run on. -->
<script lang="ts">
  let { label, boxes }: { label: string; boxes: number } = $props();

  /** A stat far outside the rules is kept, but nobody ticks thousands of boxes. */
  const MOST = 200;
  const shown = $derived(Math.min(MOST, Math.floor(boxes)));
  const wordy = $derived(boxes <= 5 && label.length > 10);

  /** Boxes of 100, in fives. One path for them all is far quicker to lay out and to print than a box for each. */
  const leftOf = (box: number): number => box * 114 + (box < 5 ? 0 : 30);
  const pathOf = (count: number): string =>
    Array.from({ length: count }, (_, box) => `M${leftOf(box) + 3} 3h94v94h-94z`).join('');
</script>

{#each { length: Math.ceil(shown / 10) }, row (row)}
  <div class={['track', { wordy }]}>
    <span>{row > 0 ? '' : boxes > MOST ? `${label} (${boxes})` : label}</span>
    <svg viewBox="0 0 {leftOf(wordy ? shown : 10)} 100" aria-hidden="true">
      <path d={pathOf(Math.min(10, shown - row * 10))} />
    </svg>
  </div>
{/each}
