<script lang="ts">
  import Button from './Button.svelte';

  interface Props {
    label: string;
    /** From 0 to 1; left out while it is not known. */
    fraction?: number;
    oncancel?: () => void;
  }

  let { label, fraction, oncancel }: Props = $props();
</script>

<div class="row">
  <span class="hint">{label}</span>
  {#if fraction === undefined}
    <progress aria-label={label}></progress>
  {:else}
    <progress aria-label={label} value={fraction}></progress>
  {/if}
  {#if oncancel}<Button small onclick={oncancel}>Cancel</Button>{/if}
</div>

<style>
  progress {
    flex: 1 1 6rem;
    accent-color: var(--accent);
  }
</style>
