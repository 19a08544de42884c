<!-- @component All that was spent on the hobby, by sort and purchase by purchase. -->
<script lang="ts">
  import { nameOf } from '#shared/base/names';
  import { CURRENCY, showDate, showMoney } from '#shared/collection/show';
  import type { CsvRows } from '#shared/files/sheets/write-csv';
  import { PURCHASE_SORTS, type Purchase } from '#shared/projects/records';
  import { expensesOf, SORT_LABELS, sortOf, spentOn } from '#shared/projects/spending';
  import { useLibrary } from '../../../library/library';
  import { entryLink } from '../../../navigation/links/collection';
  import { paintLink } from '../../../navigation/links/paints';
  import Tally from '../../../ui/charts/Tally.svelte';
  import CsvButton from '../../../ui/CsvButton.svelte';
  import Plate from '../Plate.svelte';
  import Some from '../Some.svelte';
  import NameButton from './NameButton.svelte';

  interface Props {
    year?: string;
    onyear: (year: string | undefined) => void;
    onedit: (purchase: Purchase) => void;
  }

  let { year, onyear, onedit }: Props = $props();
  const library = useLibrary();
  const all = $derived(expensesOf(library));
  const years = $derived([...new Set(all.flatMap(({ bought }) => bought?.slice(0, 4) ?? []))]);
  const shownYear = $derived(years.find((each) => each === year));
  const expenses = $derived(shownYear ? all.filter(({ bought }) => bought?.startsWith(shownYear)) : all);
  const sorts = $derived(
    (['figures', ...PURCHASE_SORTS] as const)
      .map((sort) => ({ sort, spent: spentOn(expenses.filter((each) => sortOf(each) === sort)) }))
      .filter(({ spent }) => spent > 0),
  );
  const money = (amount: number): string => showMoney(amount, library.setting(CURRENCY));
  const rows = (): CsvRows => [
    ['Bought', 'Name', 'Sort', 'Price'],
    ...expenses.map((each) => [each.bought ?? '', each.name, SORT_LABELS[sortOf(each)], each.price ?? '']),
  ];
</script>

<Plate title="Spending">
  {#snippet control()}
    {#if all.length > 0}
      <span class="row">
        <select
          aria-label="Year"
          value={shownYear ?? ''}
          onchange={(event) => onyear(event.currentTarget.value || undefined)}
        >
          <option value="">All time</option>
          {#each years as each (each)}<option>{each}</option>{/each}
        </select>
        <CsvButton name="Spending" {rows} />
      </span>
    {/if}
  {/snippet}
  {#if all.length > 0}
    <div class="row sums">
      <Tally figure={money(spentOn(expenses))} label="in all" />
      {#each sorts.length > 1 ? sorts : [] as { sort, spent } (sort)}
        <p><strong class="figures">{money(spent)}</strong><span class="hint">{SORT_LABELS[sort]}</span></p>
      {/each}
    </div>
    <Some items={expenses} few={12}>
      {#snippet children(shown)}
        <table>
          <thead><tr><th>Bought</th><th>What</th><th>Sort</th><th>Price</th></tr></thead>
          <tbody>
            {#each shown as each (each.id)}
              <tr>
                <td class="hint">{each.bought ? showDate(each.bought) : ''}</td>
                <td class="name">
                  {#if each.kind === 'purchase'}<NameButton
                      name={nameOf(each)}
                      onclick={() => onedit(each)}
                    />
                  {:else}<a href={each.kind === 'entry' ? entryLink(each.id) : paintLink(each)} dir="auto">
                      {nameOf(each)}
                    </a>{/if}
                </td>
                <td class="hint">{SORT_LABELS[sortOf(each)]}</td>
                <td>{each.price === undefined ? '' : money(each.price)}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      {/snippet}
    </Some>
  {:else}
    <p class="hint">
      The prices of your entries and paints are totalled here. Add a purchase for a tool, a book or anything
      else.
    </p>
  {/if}
</Plate>

<style>
  .sums {
    align-items: end;
    column-gap: var(--space-5);
    margin-block: var(--space-3);
  }

  .sums p {
    display: grid;
  }

  table {
    width: 100%;
  }

  td:not(.name) {
    white-space: nowrap;
  }

  .name {
    overflow-wrap: anywhere;
  }

  :is(td, th):last-child {
    text-align: end;
  }
</style>
