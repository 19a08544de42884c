<script lang="ts">
  let { word, late }: { word: string; late: boolean } = $props();
</script>

{#if word}<strong class={{ late }}>{word}</strong>{/if}

<style>
  strong {
    padding: 0 var(--space-2);
    border-radius: 1rem;
    background: var(--accent-wash);
    color: var(--accent);
    font-size: var(--text-sm);
    white-space: nowrap;
  }

  .late {
    background: var(--caution-wash);
    color: var(--caution);
  }
</style>
