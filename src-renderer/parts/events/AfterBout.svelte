<!-- @component At the end of a game that is a bout: the ways on to the next, and back to its event. -->
<script lang="ts">
  import { canPlay } from '#shared/events/games';
  import type { EventRecord } from '#shared/events/records';
  import { viewEvent } from '#shared/events/view';
  import { useLibrary } from '../../library/library';
  import { eventLink } from '../../navigation/links/events';
  import { go } from '../../navigation/routes';
  import Button from '../../ui/Button.svelte';
  import { useKeys } from '../../ui/keys';
  import { play } from './open-bout';

  let { event, bout, bed }: { event: EventRecord; bout: string; bed: boolean } = $props();
  const library = useLibrary();
  const view = $derived(viewEvent(event, library));
  const onKey = $derived(bed ? 'Space' : 'shift+n');
  const onward = $derived(
    event.deletedAt
      ? 'Its event is in the bin'
      : !view.next
        ? 'See the champion'
        : view.next.id === bout
          ? 'Fight it again'
          : 'Next bout',
  );

  function goOn(): void {
    if (view.next && canPlay(view, view.next) && !bed && !event.deletedAt)
      void play(view, view.next, library);
    else go(eventLink(event.id, bed ? { bed: '' } : {}));
  }

  useKeys('After the game', () => [
    { keys: onKey, does: onward, overrides: bed, run: goOn },
    { keys: 'shift+e', does: 'Back to the event', run: () => go(eventLink(event.id)) },
  ]);
</script>

<Button variant="primary" keys={onKey} onclick={goOn}>{onward}</Button>
{#if !bed}<Button keys="shift+e" href={eventLink(event.id)}>Back to the event</Button>{/if}
