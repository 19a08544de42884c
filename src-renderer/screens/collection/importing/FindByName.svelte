<!-- @component What a list of the preview is, and the box that narrows it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Wishes } from '#shared/collection/sheets/wishes';

  interface Props {
    about: string;
    label?: string;
    wishes: Wishes;
    children?: Snippet;
  }

  let { about, label = 'Find a row by name', wishes = $bindable(), children }: Props = $props();
</script>

<div class="row">
  <p class="hint">{about}</p>
  {@render children?.()}
  <input
    type="search"
    aria-label={label}
    placeholder={label}
    bind:value={() => wishes.search, (search) => (wishes = { ...wishes, search })}
    onkeydown={(event) => event.key === 'Enter' && event.preventDefault()}
  />
</div>

<style>
  p {
    flex: 1 1 16rem;
    overflow-wrap: anywhere;
  }
</style>
