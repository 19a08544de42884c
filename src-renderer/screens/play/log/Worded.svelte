<!-- @component A rule set's sentence, with its working, which stands in brackets, set lighter than its point. -->
<script lang="ts">
  let { text }: { text: string } = $props();
</script>

{#each text.split(/(\([^()]*\))/) as part, index (index)}<span class={{ working: index % 2 === 1 }}>
    {part}
  </span>{/each}

<style>
  .working {
    color: var(--ink-soft);
    font-size: max(0.8em, var(--text-xs));
    font-weight: 400;
  }
</style>
