<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { onMount } from 'svelte';
  import { nameOf } from '#shared/base/names';
  import type { EventRecord } from '#shared/events/records';
  import { viewEvent } from '#shared/events/view';
  import { summaryOf } from '#shared/events/words';
  import { useLibrary } from '../../library/library';
  import { eventLink } from '../../navigation/links/events';
  import Button from '../../ui/Button.svelte';
  import ListRow from '../../ui/ListRow.svelte';
  import EventMenu from './edits/EventMenu.svelte';
  import Face from './Face.svelte';

  let { event }: { event: EventRecord } = $props();
  const library = useLibrary();
  /** A larger event can have tens of thousands of bouts to unpack, which must not hold up the list, or a launch. */
  const MOST_AT_ONCE = 64;
  let idle = $state(false);
  const view = $derived(idle || event.entrants.length <= MOST_AT_ONCE ? viewEvent(event, library) : null);
  onMount(() => {
    const waiting = requestIdleCallback(() => (idle = true), { timeout: 1000 });
    return () => cancelIdleCallback(waiting);
  });
</script>

<ListRow
  name={nameOf(event)}
  href={eventLink(event.id)}
  about={view ? summaryOf(view) : `${event.entrants.length} entrants`}
>
  {#snippet picture()}<Trophy aria-hidden="true" />{/snippet}
  {#if view && view.champion !== null}
    <Face force={event.entrants[view.champion]!.force} size="1.75rem" />
    <strong>Won by <bdi>{view.names[view.champion]}</bdi></strong>
  {:else if view && !view.finished}
    <Button href={eventLink(event.id)}>Carry on</Button>
  {/if}
  <EventMenu {event} />
</ListRow>
