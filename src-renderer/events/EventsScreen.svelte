<script lang="ts">
  import CampaignScreen from '../campaigns/CampaignScreen.svelte';
  import { href, type Route } from '../shell/routes';
  import Missing from '../ui/Missing.svelte';
  import EventList from './EventList.svelte';

  let { route }: { route: Route } = $props();
  const id = $derived(route.path[0]);
</script>

{#if id === undefined}
  <EventList query={route.query} />
{:else if id === 'campaign'}
  <CampaignScreen {route} />
{:else}
  <Missing what="event" back={{ href: href('events'), label: 'Back to the events' }} />
{/if}
