<!-- @component A field under its name. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, grow = false, children }: { label: string; grow?: boolean; children: Snippet } = $props();
</script>

<label class={{ grow }}><span class="hint">{label}</span>{@render children()}</label>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
  }

  .grow {
    flex: 1 1 9rem;
    align-self: start;
  }
</style>
