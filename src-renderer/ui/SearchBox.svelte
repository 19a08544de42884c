<!-- @component A search field that `/` jumps to. -->
<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { useKeys } from './keys';

  let { label, value = $bindable() }: { label: string; value: string } = $props();
  let input: HTMLInputElement;

  useKeys('This screen', () => [{ keys: '/', does: label, run: () => input.select() }]);
</script>

<div>
  <Search aria-hidden="true" />
  <input
    bind:this={input}
    type="search"
    aria-label={label}
    placeholder={label}
    spellcheck="false"
    bind:value
  />
</div>

<style>
  div {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    min-width: 0;
    color: var(--ink-soft);
  }

  div > :global(svg) {
    position: absolute;
    left: var(--space-2);
  }

  input {
    width: 100%;
    padding-left: 1.875rem;
    color: var(--ink);
  }
</style>
