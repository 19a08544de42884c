<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { showNumber } from '#shared/base/locale';
  import type { Preview } from '#shared/collection/sheets/preview';
  import type { Fate } from '#shared/collection/sheets/preview-rows';
  import { withPair, type Wishes } from '#shared/collection/sheets/wishes';
  import Tabs from '../../../ui/Tabs.svelte';
  import Conflicts from './Conflicts.svelte';
  import Conventions from './Conventions.svelte';
  import PairRow from './PairRow.svelte';
  import RowList from './RowList.svelte';
  import StageWords from './StageWords.svelte';
  import TableReading from './TableReading.svelte';

  type Tab = Fate | 'conflicts' | 'reading' | 'conventions';

  let { preview, wishes = $bindable() }: { preview: Preview; wishes: Wishes } = $props();
  const { rows, conflicts, partners, matching, tables, warnings } = $derived(preview);
  const MOST_NOTES = 100;

  const fates = $derived<Partial<Record<Fate, string>>>({
    ...(matching
      ? { changed: 'Changed', added: 'New', unchanged: 'Unchanged', missing: 'Not in the sheet' }
      : { added: 'Entries' }),
    ...(rows.deleted.count > 0 && { deleted: 'Deleted' }),
    skipped: 'Not counted',
  });
  const tabs = $derived<{ id: Tab; label: string }[]>([
    { id: 'reading', label: 'How it is read' },
    ...(conflicts.count > 0
      ? [{ id: 'conflicts' as const, label: `Conflicts (${showNumber(conflicts.count)})` }]
      : []),
    ...(Object.keys(fates) as Fate[]).map((id) => ({
      id,
      label: `${fates[id]} (${showNumber(rows[id].count)})`,
    })),
    { id: 'conventions', label: 'Numbers, dates and headings' },
  ]);
  // Of a later copy, the news is what has changed.
  const news = untrack(
    () =>
      matching &&
      (conflicts.count > 0
        ? 'conflicts'
        : (['changed', 'added', 'deleted'] as const).find((id) => rows[id].count > 0)),
  );
  let chosen = $state<Tab>(news || 'reading');
  const selected = $derived(tabs.some(({ id }) => id === chosen) ? chosen : 'added');

  let section: HTMLElement;
  async function pair(entryId?: string): Promise<void> {
    const paired = entryId ? withPair(wishes, wishes.pairing!, entryId) : wishes;
    wishes = { ...paired, pairing: undefined, search: '' };
    await tick();
    section.querySelector<HTMLElement>('[role=tab][aria-selected=true]')?.focus();
  }
</script>

<div bind:this={section}>
  {#if wishes.pairing && partners}
    <PairRow {partners} onpick={pair} bind:wishes />
  {:else}
    <Tabs label="Parts of the preview" {tabs} {selected} onselect={(id) => (chosen = id)}>
      {#if selected === 'reading'}
        <div class="reading">
          <div class="stack">
            {#each tables as table, index (index)}
              <TableReading {table} {index} alone={tables.length === 1} bind:wishes />
            {/each}
          </div>
          <div class="stack">
            <StageWords stages={preview.stages} bind:wishes />
            {#if warnings.length > 0}
              <section>
                <h3 class="caps">Worth knowing</h3>
                <ul class="hint">
                  {#each warnings.slice(0, MOST_NOTES) as warning, index (index)}<li>{warning}</li>{/each}
                  {#if warnings.length > MOST_NOTES}<li>And {warnings.length - MOST_NOTES} more.</li>{/if}
                </ul>
              </section>
            {/if}
          </div>
        </div>
      {:else if selected === 'conventions'}
        <Conventions bind:wishes />
      {:else if selected === 'conflicts'}
        <Conflicts list={conflicts} bind:wishes />
      {:else}
        <RowList fate={selected} list={rows[selected]} {tables} pairable={preview.pairable} bind:wishes />
      {/if}
    </Tabs>
  {/if}
</div>

<style>
  .reading {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
    gap: var(--space-5);
  }

  ul {
    padding-left: var(--space-4);
    overflow-wrap: anywhere;
  }

  li {
    margin-top: var(--space-1);
  }

  @media (width < 56rem) {
    .reading {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
