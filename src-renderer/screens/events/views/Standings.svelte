<script lang="ts">
  import { nameOf } from '#shared/base/names';
  import { percent } from '#shared/base/percent';
  import { dropEntrant, reinstateEntrant } from '#shared/events/entrants';
  import { standingsTable, WORDY_COLUMNS } from '#shared/events/tables';
  import { aboutEntrant, standingsRules } from '#shared/events/words';
  import type { CsvRows } from '#shared/files/sheets/write-csv';
  import Button from '../../../ui/Button.svelte';
  import CsvButton from '../../../ui/CsvButton.svelte';
  import { useDesk } from '../desk.svelte';
  import Face from '../Face.svelte';

  let { chances }: { chances: number[] | null } = $props();
  const desk = useDesk();
  const { event, standings, names } = $derived(desk.view);
  const { head, rows } = $derived(standingsTable(desk.view));
  const CHANCE = 'Title chance, exact';
  const isWords = (column: number): boolean => WORDY_COLUMNS.includes(head[column]!);

  function csvRows(): CsvRows {
    const exact = standingsTable(desk.view, true);
    const lines = exact.rows.map((cells, index) => [
      ...cells.map((cell, column) => (WORDY_COLUMNS.includes(exact.head[column]!) ? cell : Number(cell))),
      ...(chances ? [chances[standings[index]!.entrant]] : []),
    ]);
    return [chances ? [...exact.head, CHANCE] : exact.head, ...lines];
  }
</script>

<div class="standings">
  <table aria-label="Standings">
    <thead>
      <tr>
        {#each head as title, column (title)}<th scope="col" class={{ figure: !isWords(column) }}>
            {title}
          </th>{/each}
        {#if chances}<th scope="col" class="figure">{CHANCE}</th>{/if}
        <td class="figure"><CsvButton name="{nameOf(event)}, standings" rows={csvRows} /></td>
      </tr>
    </thead>
    <tbody>
      {#each standings as { entrant, dropped, outIn }, index (entrant)}
        {const verb = $derived(dropped ? 'Reinstate' : 'Drop')}
        <tr>
          {#each rows[index]! as cell, column (column)}
            {#if head[column] === 'Entrant'}
              <th scope="row">
                <div>
                  <Face force={event.entrants[entrant]!.force} size="1.25rem" /><span>
                    <bdi>{cell}</bdi><bdi class="hint">{aboutEntrant(event.entrants[entrant]!)}</bdi>
                  </span>
                </div>
              </th>
            {:else}
              <td class={{ figure: !isWords(column), points: head[column] === 'Points' }}>{cell}</td>
            {/if}
          {/each}
          {#if chances}<td class="figure">{percent(chances[entrant]!, 1)}</td>{/if}
          <td class="figure">
            {#if dropped || outIn === null}
              <Button
                small
                variant="quiet"
                label="{verb} {names[entrant]}"
                onclick={() =>
                  (desk.proposal = (view) => (dropped ? reinstateEntrant : dropEntrant)(view, entrant))}
              >
                {verb}…
              </Button>
            {/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="hint">{standingsRules(event).join(' ')}</p>
</div>

<style>
  .standings {
    position: relative;
    max-width: 76rem;
    height: 100%;
    overflow: auto;
    scroll-padding-top: 2rem;
  }

  p {
    padding: var(--space-3) var(--space-2);
  }

  thead td {
    border-bottom-color: var(--line-strong);
  }

  table {
    width: 100%;
  }

  thead {
    position: sticky;
    z-index: 1;
    top: 0;
    background: var(--paper);
  }

  tbody :is(th, td) {
    height: 2rem;
    padding-block: 0;
  }

  th div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-width: 9rem;
    padding-block: 0.125rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  th span {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: var(--space-2);
  }

  th .hint {
    font-size: var(--text-xs);
    font-weight: 400;
  }

  .figure {
    text-align: end;
  }

  .points {
    font-weight: 700;
  }
</style>
