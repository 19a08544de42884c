<!-- @component The totals as they would be imported, set against the sheet's own and against the collection. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/circle-check';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { counted } from '#shared/base/counted';
  import { showNumber } from '#shared/base/locale';
  import type { Preview } from '#shared/collection/sheets/preview';
  import type { Wishes } from '#shared/collection/sheets/wishes';
  import { ENTRIES, showMoney } from '#shared/collection/show';
  import { place } from '#shared/files/sheets/sheet';
  import Tally from '../../../ui/charts/Tally.svelte';
  import Notice from '../../../ui/Notice.svelte';

  let { preview, wishes = $bindable() }: { preview: Preview; wishes: Wishes } = $props();
  const { totals, rows, matchable } = $derived(preview);
  const checks = $derived(
    preview.tables.flatMap((table) => table.checks.map((check) => ({ ...check, table }))),
  );
  const differing = $derived(checks.filter(({ theirs, ours }) => theirs !== ours));
</script>

<div class="summary row">
  <div class="totals row" role="status" aria-label="Totals of the sheet">
    <Tally figure={totals.entries} label={totals.entries === 1 ? 'entry' : 'entries'} />
    <Tally figure={totals.figures} label={totals.figures === 1 ? 'figure owned' : 'figures owned'} />
    <Tally figure={totals.painted} label="painted" />
    {#if totals.price > 0}<Tally figure={showMoney(totals.price, preview.currency)} label="spent" />{/if}
  </div>
  <div class="verdicts">
    {#if differing[0]}
      {const { table, line, theirs, ours } = $derived(differing[0])}
      <p class="differs">
        <TriangleAlert aria-hidden="true" />
        {place(table, line)} says {showNumber(theirs)}, but its rows add up to {showNumber(ours)}.
        {#if differing.length > 1}{counted(differing.length - 1, ['more differs', 'more differ'])}.{/if}
      </p>
    {:else if checks.length > 0}
      <p class="agrees">
        <Check aria-hidden="true" />
        The sheet’s own {checks.length > 1 ? `${showNumber(checks.length)} totals agree` : 'total agrees'} with
        its rows.
      </p>
    {/if}
    {#if matchable > 0}
      <label>
        <input
          type="checkbox"
          bind:checked={() => wishes.match ?? preview.matching, (match) => (wishes = { ...wishes, match })}
        />
        It is a later copy: update the {matchable > 1 ? counted(matchable, ENTRIES) : 'entry'} that it matches
      </label>
    {/if}
    {#if rows.missing.count > 0}
      <label>
        <input
          type="checkbox"
          bind:checked={() => wishes.binMissing, (binMissing) => (wishes = { ...wishes, binMissing })}
        />
        Move the {rows.missing.count > 1 ? counted(rows.missing.count, ENTRIES) : 'entry'} that it lacks to the
        bin
      </label>
    {/if}
  </div>
</div>
{#if totals.entries === 0}
  <Notice tone="problem">
    No entries were found. Each needs a row with its name: choose the header, and the column of names.
  </Notice>
{/if}

<style>
  .summary {
    justify-content: space-between;
    column-gap: var(--space-5);
  }

  .totals {
    column-gap: var(--space-6);
  }

  p,
  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .agrees {
    color: var(--accent);
  }

  .differs {
    color: var(--danger);
  }
</style>
