<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import { nameOf } from '#shared/base/names';
  import { byTime } from '#shared/campaigns/fights';
  import { journalOf, type JournalLine } from '#shared/campaigns/journal';
  import { journalTable } from '#shared/campaigns/tables';
  import { useLibrary } from '../../../../library/library';
  import Button from '../../../../ui/Button.svelte';
  import { dayOf } from '../../../../ui/calendar';
  import CsvButton from '../../../../ui/CsvButton.svelte';
  import { useCampaign } from '../open-campaign.svelte';
  import Leaders from './Leaders.svelte';
  import Line from './Line.svelte';
  import NoteForm from './NoteForm.svelte';

  const library = useLibrary();
  const open = useCampaign();
  const PAGE = 50;
  const FILTERS: Record<string, (line: JournalLine) => boolean> = {
    Everything: () => true,
    Results: ({ sort }) => sort === 'fights',
    'Events and titles': ({ sort }) => sort === 'event' || sort === 'title',
    'Your notes': (line) => line.sort === 'deed' && line.deed.type === 'note',
  };
  let filter = $state('Everything');
  let most = $state(PAGE);

  const journal = $derived(journalOf(library, open.campaign, open.fights, open.titles, dayOf));
  const lines = $derived(journal.filter(FILTERS[filter]!).reverse());
  /** The times at which notes stay while they are edited. To move one would close its editor. */
  const held = new SvelteMap<string, string>();
  const shown = $derived(
    lines
      .map((line) => (held.has(line.key) ? { ...line, at: held.get(line.key)! } : line))
      .sort((a, b) => byTime(b, a))
      .slice(0, most),
  );
  const days = $derived([...new Set(shown.map(({ at }) => dayOf(at)))]);

  function hold({ key, at }: JournalLine): () => void {
    held.set(key, at);
    return () => held.delete(key);
  }
</script>

<div class="journal">
  <div class="stack">
    <div class="row tools">
      <select aria-label="Show" bind:value={filter}>
        {#each Object.keys(FILTERS) as name (name)}<option>{name}</option>{/each}
      </select>
      <CsvButton
        name="Journal of {nameOf(open.campaign)}"
        rows={() => journalTable(library, lines.toReversed(), open.ledger.effectsOf, dayOf)}
      />
    </div>
    {#each days as day (day)}
      <section>
        <h2 class="caps">{new Date(`${day}T12:00`).toLocaleDateString(undefined, { dateStyle: 'full' })}</h2>
        <ul class="bare-list">
          {#each shown.filter(({ at }) => dayOf(at) === day) as line (line.key)}
            <Line {line} hold={() => hold(line)} />
          {/each}
        </ul>
      </section>
    {:else}
      <p class="hint">There are none yet.</p>
    {/each}
    {#if lines.length > most}
      <div><Button onclick={() => (most += 4 * PAGE)}>Show earlier lines</Button></div>
    {:else if open.fights.length === 0}
      <p class="hint">Start a game or an event, and each result is written here as it comes.</p>
    {/if}
  </div>
  <div class="stack">
    <div class="panel"><NoteForm /></div>
    <Leaders />
  </div>
</div>

<style>
  .journal {
    display: grid;
    grid-template-columns: minmax(0, 52rem) minmax(16rem, 22rem);
    align-items: start;
    gap: var(--space-3) var(--space-6);
  }

  @media (width < 56rem) {
    .journal {
      grid-template-columns: minmax(0, 1fr);
    }
  }

  .tools {
    justify-content: space-between;
  }

  h2 {
    padding-bottom: var(--space-1);
    border-bottom: 1px solid var(--line-strong);
  }
</style>
