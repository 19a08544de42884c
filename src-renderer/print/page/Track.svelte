<!-- @component Boxes to tick, ten to a row. Each row is a block, so that a long track can run on. -->
<script lang="ts">
  let { label, boxes }: { label: string; boxes: number } = $props();

  /** A stat far outside the rules is kept, but nobody ticks thousands of boxes. */
  const MOST = 200;
  const shown = $derived(Math.min(MOST, Math.floor(boxes)));
</script>

{#each { length: Math.ceil(shown / 10) }, row (row)}
  <div class={['track', { wordy: boxes <= 5 && label.length > 10 }]}>
    <span dir="auto">{row > 0 ? '' : boxes > MOST ? `${label} (${boxes})` : label}</span>
    <div>
      {#each { length: Math.min(10, shown - row * 10) }, box (box)}<i></i>{/each}
    </div>
  </div>
{/each}
