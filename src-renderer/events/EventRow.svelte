<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { EventRecord } from '#shared/events/records';
  import { viewEvent } from '#shared/events/view';
  import { nameOf } from '#shared/library/names';
  import { useLibrary } from '../library/library';
  import Button from '../ui/Button.svelte';
  import EventMenu from './edits/EventMenu.svelte';
  import Face from './Face.svelte';
  import { eventLink } from './links';
  import { summaryOf } from './summary';

  let { event }: { event: EventRecord } = $props();
  const library = useLibrary();
  const view = $derived(viewEvent(event, library));
</script>

<li class="panel row">
  <Trophy aria-hidden="true" />
  <div>
    <h3><a href={eventLink(event.id)} dir="auto">{nameOf(event)}</a></h3>
    <p class="hint">{summaryOf(view)}</p>
  </div>
  {#if view.champion !== null}
    <Face force={event.entrants[view.champion]!.force} size="1.75rem" />
    <strong>Won by <bdi>{view.names[view.champion]}</bdi></strong>
  {:else if !view.finished}
    <Button href={eventLink(event.id)}>Carry on</Button>
  {/if}
  <EventMenu {event} />
</li>

<style>
  li {
    padding: var(--space-2) var(--space-3);
  }

  div {
    flex: 1 1 12rem;
    margin-left: var(--space-1);
  }

  a {
    color: inherit;
    text-decoration: none;
  }
</style>
