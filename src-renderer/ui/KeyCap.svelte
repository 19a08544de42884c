<script lang="ts">
  import { capsOf } from './chords';

  let { keys }: { keys: string } = $props();
</script>

<span class="chord">
  {#each capsOf(keys, navigator.userAgent.includes('Macintosh')) as cap, index (index)}<kbd>{cap}</kbd>{/each}
</span>

<style>
  .chord {
    display: inline-flex;
    gap: 0.15em;
    vertical-align: 0.08em;
  }

  kbd {
    min-width: 1.55em;
    padding: 0 0.35em;
    border: 1px solid color-mix(in srgb, currentColor 40%, transparent);
    border-bottom-width: 2px;
    border-radius: 0.25em;
    font: 600 0.78em / 1.35 var(--font-body);
    text-align: center;
  }
</style>
