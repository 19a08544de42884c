<!-- @component A result slip: the two sides, with room for each one's score and signature. -->
<script lang="ts">
  import type { Block } from '#shared/print/job';

  let { title, event, sides, results }: Block & { type: 'slip' } = $props();
</script>

<div class="slip">
  <h3>{title}<span dir="auto">{event}</span></h3>
  {#each sides as { name, about }, side (side)}
    <p><b dir="auto">{name}</b><span dir="auto">{about}</span></p>
    <p class="write-in">Score</p>
    <p class="ticks">
      {#each results as result (result)}<span>{result}</span>{/each}
    </p>
    <p class="write-in">Signed</p>
  {/each}
</div>
