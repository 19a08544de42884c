<!-- @component The banner of a finished event, as large as its text is set. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { EventView } from '#shared/events/model';
  import { aboutEntrant } from '#shared/events/words';
  import Face from './Face.svelte';

  let { view }: { view: EventView } = $props();
  const record = $derived(view.standings.find(({ entrant }) => entrant === view.champion));
  const wonInCut = $derived(view.rounds.filter(({ part }) => part === 'cut').length);
</script>

<section aria-label="Champion">
  {#if record}
    {const { entrant, wins, draws, losses } = $derived(record)}
    <p class="title"><Trophy aria-hidden="true" /> Champion</p>
    <Face force={view.event.entrants[entrant]!.force} size="4.5em" />
    <h2 dir="auto">{view.names[entrant]}</h2>
    <p>{aboutEntrant(view.event.entrants[entrant]!) || `Seed ${entrant + 1}`}</p>
    <p>Won {wins + wonInCut}{draws > 0 ? `, drew ${draws}` : ''}, lost {losses}</p>
  {:else}
    <h2>No champion</h2>
    <p>All who could have won dropped out.</p>
  {/if}
</section>

<style>
  section {
    display: grid;
    flex: none;
    justify-items: center;
    gap: 0.4em;
    padding: 0.9em 1em 2.2em;
    border-top: 0.3em solid var(--brass);
    background: var(--cloth);
    color: var(--on-cloth);
    text-align: center;
    clip-path: polygon(0 0, 100% 0, 100% 100%, 50% calc(100% - 1.4em), 0 100%);
  }

  .title {
    display: flex;
    align-items: center;
    gap: 0.4em;
    color: var(--brass);
    font: 700 1.2em var(--font-caps);
    letter-spacing: 0.08em;
  }

  h2 {
    font-size: 1.9em;
  }
</style>
