<!-- @component The rows that share a fate, each with the way to give it another. -->
<script lang="ts">
  import type { Preview } from '#shared/formats/collection/preview';
  import { rowKey, type Fate, type ListedRow, type RowLists } from '#shared/formats/collection/preview-rows';
  import { withRowApart, withRowCounted, type Wishes } from '#shared/formats/collection/wishes';
  import Button from '../../ui/Button.svelte';

  interface Props {
    fate: Fate;
    list: RowLists[Fate];
    tables: Preview['tables'];
    wishes: Wishes;
  }

  let { fate, list, tables, wishes = $bindable() }: Props = $props();
  let section: HTMLElement;

  const ABOUT: Record<Fate, string> = $derived({
    changed: 'These entries take the new values, and keep their photos, profiles and history.',
    added: 'Each of these rows becomes an entry.',
    unchanged: 'These rows match entries that are already as they say.',
    missing: `No row matches these entries. They ${wishes.binMissing ? 'go to the bin' : 'are kept'}.`,
    skipped: 'These rows are not taken for entries.',
  });

  function offers({ place, above }: ListedRow): [string, () => Wishes][] {
    if (!place || above) return [];
    if (fate === 'skipped') return [['Count it', () => withRowCounted(wishes, place, true)]];
    const leave: [string, () => Wishes] = ['Leave out', () => withRowCounted(wishes, place, false)];
    if (fate !== 'added') return [['Add as new', () => withRowApart(wishes, place, true)], leave];
    const apart = wishes.apart.includes(rowKey(place));
    return apart ? [['Match it', () => withRowApart(wishes, place, false)], leave] : [leave];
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
  <div class="row about">
    <p class="hint">{ABOUT[fate]}</p>
    <input
      type="search"
      aria-label="Find a row by name"
      placeholder="Find a row by name"
      bind:value={() => wishes.search, (search) => (wishes = { ...wishes, search })}
      onkeydown={(event) => event.key === 'Enter' && event.preventDefault()}
    />
  </div>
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
        {#each list.first as row, index (row.place ? rowKey(row.place) : index)}
          <tr>
            {#if row.place}
              <td class="hint place">
                {#if tables.length > 1}<bdi>{tables[row.place.table]?.name}</bdi>{/if}
                {row.place.line}
              </td>
            {/if}
            <th scope="row"><bdi>{row.name}</bdi></th>
            {#if fate !== 'skipped'}
              <td class="number">{row.figures?.toLocaleString('en-GB')}</td>
              <td class="number">{row.painted?.toLocaleString('en-GB')}</td>
            {/if}
            <td class="hint">
              {#each row.differences ?? [] as { label, before, after }, at (at)}
                <span class="difference">
                  {label}
                  {#if before}<del dir="auto">{before}</del> →{/if}
                  <ins dir="auto">{after}</ins>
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
  {#if list.found > list.first.length}
    <p class="hint">
      And {(list.found - list.first.length).toLocaleString('en-GB')} more, which you can find by name.
    </p>
  {:else if list.found === 0}
    <p>{list.count > 0 ? 'None has that name.' : 'There are none.'}</p>
  {/if}
</div>

<style>
  .about {
    justify-content: space-between;
  }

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
