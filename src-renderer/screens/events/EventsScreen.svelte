<script lang="ts">
  import { viewEvent } from '#shared/events/view';
  import { useLibrary } from '../../library/library';
  import { href, type Route } from '../../navigation/routes';
  import BinnedPage from '../../parts/bin/BinnedPage.svelte';
  import Missing from '../../ui/Missing.svelte';
  import BedEvent from './BedEvent.svelte';
  import CampaignScreen from './campaigns/CampaignScreen.svelte';
  import EventDisplay from './EventDisplay.svelte';
  import EventList from './EventList.svelte';
  import EventPage from './EventPage.svelte';
  import NewEvent from './setup/NewEvent.svelte';

  let { route }: { route: Route } = $props();
  const library = useLibrary();
  const id = $derived(route.path[0]);
  const event = $derived(library.get('event', id ?? ''));
  const view = $derived(event && viewEvent(event, library));
  const back = { href: href('events'), label: 'Back to the events' };
</script>

{#if id === undefined}
  <EventList query={route.query} />
{:else if id === 'campaign'}
  <CampaignScreen {route} />
{:else if id === 'new'}
  {#key route}<NewEvent query={route.query} />{/key}
{:else if event?.deletedAt}
  <BinnedPage record={event} {back} />
{:else if view && route.query.has('display')}
  <EventDisplay {view} />
{:else if view?.bouts.size && route.query.has('bed')}
  <BedEvent {view} />
{:else if view}
  {#key id}<EventPage {view} query={route.query} />{/key}
{:else}
  <Missing what="event" {back} />
{/if}
