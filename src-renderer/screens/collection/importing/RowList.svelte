<!-- @component The rows that share a fate, each with the way to give it another. -->
<script lang="ts">
  import { showNumber } from '#shared/base/locale';
  import { rowKey } from '#shared/collection/sheets/plan-types';
  import type { Preview } from '#shared/collection/sheets/preview';
  import type { Fate, ListedRow, RowLists } from '#shared/collection/sheets/preview-rows';
  import { withPair, withRevived, withRowCounted, type Wishes } from '#shared/collection/sheets/wishes';
  import Button from '../../../ui/Button.svelte';
  import { gradually } from '../../../ui/gradually.svelte';
  import FindByName from './FindByName.svelte';
  import Unlisted from './Unlisted.svelte';

  interface Props {
    fate: Fate;
    list: RowLists[Fate];
    tables: Preview['tables'];
    pairable: boolean;
    wishes: Wishes;
  }

  let { fate, list, tables, pairable, wishes = $bindable() }: Props = $props();
  const shown = gradually(() => list.first);
  let section: HTMLElement;

  const ABOUT: Record<Fate, string> = $derived({
    changed: 'These entries take what has changed in the sheet, and keep everything else.',
    added: 'Each of these rows becomes an entry.',
    unchanged: 'These rows match entries, and change nothing in them.',
    deleted: 'You deleted the entries of these rows, and they stay deleted.',
    missing: `No row matches these entries. They ${wishes.binMissing ? 'go to the bin' : 'are kept'}.`,
    skipped: 'These rows are not taken for entries.',
  });

  function offers({ place, above }: ListedRow): [string, () => Wishes][] {
    if (!place || above) return [];
    if (fate === 'skipped') return [['Count it', () => withRowCounted(wishes, place, true)]];
    if (fate === 'deleted') return [['Bring it back', () => withRevived(wishes, place)]];
    const all: ([string, () => Wishes] | false)[] = [
      fate !== 'added' && ['Add as new', () => withPair(wishes, place, null)],
      fate === 'added' &&
        wishes.pairs?.[rowKey(place)] === null && ['Match it', () => withPair(wishes, place)],
      pairable && ['Pair with…', () => ({ ...wishes, pairing: place, search: '' })],
      ['Leave out', () => withRowCounted(wishes, place, false)],
    ];
    return all.filter((offer) => offer !== false);
  }

  /** The row is about to leave this list, so the focus goes to its neighbour. */
  function take({ currentTarget }: MouseEvent, wished: Wishes): void {
    const row = (currentTarget as HTMLElement).closest('tr')!;
    const near = [row.nextElementSibling, row.previousElementSibling].map((it) =>
      it?.querySelector('button'),
    );
    (near.find(Boolean) ?? section).focus();
    wishes = wished;
  }
</script>

<div bind:this={section} tabindex="-1">
  <FindByName about={ABOUT[fate]} bind:wishes />
  {#if list.found > 0}
    <table>
      <thead>
        <tr>
          {#if fate !== 'missing'}<th>Row</th>{/if}
          {#if fate === 'skipped'}
            <th>It says</th><th>Why</th>
          {:else}
            <th>Name</th><th class="number">Figures</th><th class="number">Painted</th>
            <th>{fate === 'changed' ? 'Changes' : 'Details'}</th>
          {/if}
          <td></td>
        </tr>
      </thead>
      <tbody>
        {#each shown.rows as row, index (row.place ? rowKey(row.place) : index)}
          <tr>
            {#if row.place}
              <td class="hint place">
                {#if tables.length > 1}<bdi>{tables[row.place.table]?.name}</bdi>{/if}
                {row.place.line}
              </td>
            {/if}
            <th scope="row"><bdi>{row.name}</bdi></th>
            {#if fate !== 'skipped'}
              <td class="number">{row.figures === undefined ? '' : showNumber(row.figures)}</td>
              <td class="number">{row.painted === undefined ? '' : showNumber(row.painted)}</td>
            {/if}
            <td class="hint">
              {#each row.differences ?? [] as { label, before, after }, at (at)}
                <span class="difference">
                  {label}
                  {#if before}<del dir="auto">{before}</del> →{/if}
                  <ins dir="auto">{after || 'blank'}</ins>
                </span>
              {:else}
                {row.remark}
              {/each}
            </td>
            <td class="offers">
              {#each offers(row) as [label, wished] (label)}
                <Button small variant="quiet" onclick={(event) => take(event, wished())}>{label}</Button>
              {/each}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  <Unlisted {list} />
</div>

<style>
  table {
    width: 100%;
    margin-bottom: var(--space-2);
  }

  thead td {
    border-color: var(--line-strong);
  }

  tbody th,
  .difference {
    overflow-wrap: anywhere;
  }

  tbody th {
    min-width: 10rem;
  }

  .place,
  .number,
  .offers {
    width: 1%;
    white-space: nowrap;
  }

  .number,
  .offers {
    text-align: end;
  }

  .offers {
    padding-block: 0;
  }

  .difference {
    display: inline-block;
    margin-right: var(--space-4);
  }

  ins {
    color: var(--ink);
    font-weight: 600;
  }

  /* A line through a figure makes it hard to read. */
  del,
  ins {
    text-decoration: none;
  }
</style>
