<script lang="ts">
  import { STAGES } from '#shared/collection/stages';
  import { decodeView, passes } from '#shared/collection/view';
  import { useLibrary } from '../library/library';
  import type { Route } from '../shell/routes';
  import Page from '../ui/Page.svelte';
  import { collectionLink, TABS } from './links';

  let { route }: { route: Route } = $props();
  const library = useLibrary();
  const view = $derived(decodeView(route.query));
  const stages = $derived(library.setting(STAGES));
  const entries = $derived(library.all('entry').filter(passes(view.filter, stages)));
</script>

<Page title="Collection" fill>
  {#snippet actions()}
    {#each TABS as { id, label } (id)}<a href={collectionLink(view, id)}>{label}</a>{/each}
  {/snippet}
  {#if route.path[0] === 'dashboard'}
    {#await import('./dashboard/Dashboard.svelte') then { default: Dashboard }}
      <Dashboard {entries} {stages} {view} />
    {/await}
  {:else}
    <ul>
      {#each entries.slice(0, 100) as entry (entry.id)}<li>{entry.name}</li>{/each}
    </ul>
  {/if}
</Page>
