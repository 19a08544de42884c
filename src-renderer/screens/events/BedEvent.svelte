<!-- @component An event in bed mode, between bouts: who is next, or the champion. -->
<script lang="ts">
  import Moon from '@lucide/svelte/icons/moon';
  import { onMount } from 'svelte';
  import { counted } from '#shared/base/counted';
  import { nameOf } from '#shared/base/names';
  import { canPlay } from '#shared/events/games';
  import type { EventView } from '#shared/events/model';
  import { boutName, boutNoun, outcomeInWords } from '#shared/events/words';
  import { useLibrary } from '../../library/library';
  import { eventLink } from '../../navigation/links/events';
  import { go } from '../../navigation/routes';
  import { play } from '../../parts/events/open-bout';
  import Button from '../../ui/Button.svelte';
  import { useKeys } from '../../ui/keys';
  import { stayAwake } from '../../ui/stay-awake';
  import Champion from './Champion.svelte';
  import Face from './Face.svelte';

  let { view }: { view: EventView } = $props();
  const library = useLibrary();
  const leave = (): void => go(eventLink(view.event.id), { replace: true });
  const begin = (): unknown =>
    view.next && (canPlay(view, view.next) ? play(view, view.next, library, true) : leave());

  onMount(stayAwake);
  useKeys('In bed mode', () => [
    { keys: 'Space', does: 'Play the next bout', overrides: true, run: begin },
    { keys: ['Escape', 'shift+b'], does: 'Leave bed mode', run: leave },
  ]);
</script>

<svelte:head><title>{nameOf(view.event)} · Sandtable</title></svelte:head>

<div class="bed">
  <header class="row">
    <h1 class="truncate" dir="auto">{nameOf(view.event)}</h1>
    <Button variant="quiet" small icon={Moon} onclick={leave}>Leave bed mode</Button>
  </header>
  {#if view.next}
    <section class="stack" aria-label="Next bout">
      <h2>{boutName(view, view.next)}</h2>
      <div class="sides">
        {#each view.next.sides as entrant, side (side)}
          {#if side === 1}<em>against</em>{/if}
          <div class="stack">
            <Face force={view.event.entrants[entrant]!.force} size="6rem" />
            <strong dir="auto">{view.names[entrant]}</strong>
          </div>
        {/each}
      </div>
      <p>
        {outcomeInWords(view, view.next) ||
          `${counted(view.total - view.decided, boutNoun(view.event))} to go`}
      </p>
      <Button variant="primary" keys="Space" onclick={begin}>Play the bout</Button>
    </section>
  {:else}
    <div class="champion"><Champion {view} /></div>
  {/if}
</div>

<style>
  .bed {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    min-height: 100%;
  }

  header {
    padding: var(--space-1) var(--space-4);
    border-bottom: 1px solid var(--line-strong);
  }

  h1 {
    flex: 1;
    font-size: var(--text-xl);
    line-height: 1.4;
  }

  section,
  .champion {
    align-self: center;
    padding: var(--space-4);
    text-align: center;
  }

  .champion {
    font-size: 1.6rem;
  }

  .champion > :global(section) {
    max-width: 30rem;
    margin: auto;
    background: var(--accent-wash);
  }

  .stack {
    align-items: center;
  }

  .sides {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: start;
    width: 100%;
  }

  strong {
    font: 700 min(2.75rem, 5.2vw) / 1.1 var(--font-heading);
    overflow-wrap: anywhere;
  }

  em {
    align-self: center;
    color: var(--ink-soft);
    font: italic var(--text-xl) var(--font-heading);
  }
</style>
