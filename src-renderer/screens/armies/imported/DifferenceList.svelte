<!-- @component What other game data would make of an army. -->
<script lang="ts">
  import { isUnchanged, type Differences } from '#shared/armies/lists/update';
  import { showNumber } from '#shared/base/locale';
  import TextTable from '../../../ui/TextTable.svelte';

  let { differences }: { differences: Differences } = $props();
  const { points, units, gone, errors, mended, rewritten, untyped } = $derived(differences);

  const step = ([before, after]: (number | null)[]): string =>
    [...new Set([before, after].map((value) => showNumber(value ?? 0)))].join(' → ');

  const lists = $derived([
    {
      title: 'Not in this data',
      items: gone,
      note: 'These stay in the list, marked as errors. They cost nothing and have no stats until you replace them.',
    },
    {
      title: 'Costs that you typed',
      items: untyped,
      note: 'These are not kept, because the data prices each unit by its options from now on.',
    },
    { title: 'New errors', items: errors },
    { title: 'No longer errors', items: mended },
    { title: 'Changed stats, weapons or abilities', items: rewritten },
  ]);
</script>

{#if isUnchanged(differences)}
  <p>Nothing in this army would change.</p>
{:else if points[0] === points[1]}
  <p>The army still costs <strong>{step(points)}</strong> points.</p>
{:else}
  <p>
    The army's points go from {step([points[0], points[0]])} to
    <strong>{step([points[1], points[1]])}</strong>.
  </p>
{/if}
{#if units.length > 0}
  <TextTable
    head={['Unit', 'Points', 'Figures']}
    rows={units.map(({ name, points, figures }) => [name, step(points), step(figures)])}
  />
{/if}
{#each lists.filter(({ items }) => items.length > 0) as { title, items, note } (title)}
  <section aria-label={title}>
    <h3>{title}</h3>
    <ul>
      {#each items as item (item)}<li dir="auto">{item}</li>{/each}
    </ul>
    {#if note}<p class="hint">{note}</p>{/if}
  </section>
{/each}

<style>
  ul {
    margin: var(--space-1) 0;
    padding-inline-start: var(--space-5);
  }
</style>
