<script lang="ts">
  import type { Component } from 'svelte';
  import { href, type Route } from '../navigation/routes';
  import Missing from '../ui/Missing.svelte';
  import Fault from './Fault.svelte';
  import { ALL_SCREENS } from './screens';

  let { route }: { route: Route } = $props();
  const screen = $derived(ALL_SCREENS.find(({ id }) => id === route.screen));

  /** Set while the screen has failed. Going anywhere else gives it a new start. */
  let retry: (() => void) | null = null;
  $effect(() => {
    void route;
    retry?.();
    retry = null;
  });
</script>

{#key screen}
  <svelte:boundary onerror={(_, reset) => (retry = reset)}>
    {#if screen}
      {#await screen.load() then loaded}
        {const View = loaded.default as Component<{ route: Route }>}
        <View {route} />
      {:catch error}
        <Fault {error} />
      {/await}
    {:else}
      <Missing what="screen" back={{ href: href(''), label: 'Back to the start' }} />
    {/if}
    {#snippet failed(error)}<Fault {error} />{/snippet}
  </svelte:boundary>
{/key}
