<!-- @component An event for the hall to read: where everyone plays, the standings and the clock. Long lists turn their pages. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { MINUTE } from '#shared/base/clock';
  import { nameOf } from '#shared/base/names';
  import { isBracket, presentRounds, type EventView } from '#shared/events/model';
  import { clockOf } from '#shared/events/settings';
  import { seatsByName, standingsTable, WORDY_COLUMNS } from '#shared/events/tables';
  import { placeNoun } from '#shared/events/words';
  import ClockFace from '../../parts/clock/ClockFace.svelte';
  import Display from '../../parts/Display.svelte';
  import { useKeys } from '../../ui/keys';
  import Champion from './Champion.svelte';

  let { view }: { view: EventView } = $props();
  const ROWS = 17;
  const PAGE_MS = 10_000;
  const { event } = $derived(view);
  const rounds = $derived(view.next ? presentRounds(view) : []);
  const isDraft = $derived(rounds.some(({ draft }) => draft));
  const seats = $derived(isDraft ? [] : seatsByName(view, rounds));
  const { head, rows } = $derived(standingsTable(view));
  /** Beside the pairings there is room for only the first few figures. */
  const columns = $derived.by(() => {
    const all = [...head.keys()].filter((column) => head[column] !== 'Seed');
    const isBeside = seats.length > 0 || view.finished;
    const spare = ['Drawn', 'Lost', ...(isBracket(event) ? ['Won'] : [])];
    return isBeside
      ? all.filter((column) => !spare.includes(head[column]!)).slice(0, seats.length > ROWS ? 3 : 4)
      : all;
  });
  const lists = $derived(seats.length > ROWS ? 2 : 1);
  /** A short list grows to fill the screen: first its letters, and then the space between its rows. */
  const room = $derived(Math.max(1, ROWS / Math.max(rows.length, 9)));

  let turns = $state(0);
  const pagesOf = (items: unknown[], size: number): number => Math.ceil(items.length / size);
  const pageOf = (items: unknown[], size: number): number => turns % (pagesOf(items, size) || 1);
  function shown<Item>(items: Item[], size: number): Item[] {
    return items.slice(pageOf(items, size) * size).slice(0, size);
  }

  onMount(() => {
    const turning = setInterval(() => turns++, PAGE_MS);
    return () => clearInterval(turning);
  });
  useKeys('On a display', () => [{ keys: 'Space', does: 'Turn the page', run: () => void turns++ }]);
</script>

{#snippet title(words: string, items: unknown[], size: number)}
  <h2>
    {words}
    {#if items.length > size}<small>page {pageOf(items, size) + 1} of {pagesOf(items, size)}</small>{/if}
  </h2>
{/snippet}

<Display title={nameOf(event)}>
  <header>
    <div>
      <h1 class="truncate" dir="auto">{nameOf(event)}</h1>
      <p class="truncate">
        {rounds.map(({ name }) => name).join(', ')}{#if isDraft}: the pairings are coming{/if}
      </p>
    </div>
    {#if event.minutes && view.next && !isDraft}
      <ClockFace clock={clockOf(view)} limit={event.minutes * MINUTE} label="Time left in the round" />
    {/if}
  </header>
  <div class={['boards', { crowded: lists > 1 }]} style:--room={room}>
    {#if view.finished}<div class="champion"><Champion {view} /></div>{/if}
    {#if seats.length > 0}
      {const page = $derived(shown(seats, lists * ROWS))}
      {const length = $derived(Math.ceil(page.length / lists))}
      <section aria-label="Pairings" style:flex={lists * 1.4}>
        {@render title('Pairings', seats, lists * ROWS)}
        <div class="boards">
          {#each { length: lists }, list (list)}
            <table>
              <thead>
                <tr><th>Name</th><th class="table">{placeNoun(event)}</th><th>Opponent</th></tr>
              </thead>
              <tbody>
                {#each page.slice(list * length, (list + 1) * length) as { name, table, against }, row (row)}
                  <tr>
                    <th scope="row" class="truncate"><bdi>{name}</bdi></th>
                    <td class="table">{table ?? '–'}</td>
                    <td class="truncate"><bdi>{against}</bdi></td>
                  </tr>
                {/each}
              </tbody>
            </table>
          {/each}
        </div>
      </section>
    {/if}
    <section aria-label="Standings">
      {@render title('Standings', rows, ROWS)}
      <table>
        <thead>
          <tr>
            {#each columns as column (column)}
              <th
                class={{ figure: !WORDY_COLUMNS.includes(head[column]!), result: head[column] === 'Result' }}
              >
                {head[column]}
              </th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each shown(rows, ROWS) as cells, row (row)}
            <tr>
              {#each columns as column (column)}
                <td
                  class={[
                    'truncate',
                    head[column]!.toLowerCase(),
                    { figure: !WORDY_COLUMNS.includes(head[column]!) },
                  ]}
                >
                  <bdi>{cells[column]}</bdi>
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </section>
  </div>
</Display>

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 2em;
  }

  header div {
    min-width: 0;
  }

  header > :global([role='timer']) {
    font-size: 4.4em;
    line-height: 1;
  }

  h1 {
    font-size: 2.4em;
  }

  header p {
    color: var(--ink-soft);
    font-size: 1.4em;
  }

  h2 {
    color: var(--accent);
    font-size: 1.5em;
  }

  small {
    color: var(--ink-soft);
    font: 0.65em var(--font-body);
  }

  .boards {
    display: flex;
    align-items: start;
    gap: 2em;
  }

  section,
  .champion {
    flex: 1;
    min-width: 0;
  }

  .champion {
    font-size: 1.45em;
  }

  table {
    width: 100%;
    table-layout: fixed;
    font-size: calc(1.2em * min(var(--room), 1.25));
    line-height: calc(1.2 * max(1, var(--room) / 1.25));
  }

  .crowded table {
    font-size: 1em;
    line-height: 1.45;
  }

  .crowded .figure {
    width: 3.6em;
  }

  th,
  td {
    padding: 0.06em 0.35em;
  }

  thead th {
    font-size: 0.7em;
  }

  tbody tr:nth-child(odd) {
    background: var(--paper-raised);
  }

  .table {
    width: 4em;
    color: var(--accent);
    font-weight: 700;
    text-align: center;
  }

  .figure {
    width: 4.6em;
    text-align: center;
  }

  th.result {
    width: 38%;
  }

  .entrant,
  .points {
    font-weight: 600;
  }
</style>
