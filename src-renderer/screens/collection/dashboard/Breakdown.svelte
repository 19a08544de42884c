<!-- @component Painted against unpainted, for each value of a field. -->
<script lang="ts">
  import { ranked, sharesOf, type Share } from '#shared/collection/breakdown';
  import { TEXT_LABELS } from '#shared/collection/entry';
  import BarChart from '../../../ui/charts/BarChart.svelte';
  import type { Bar, Series } from '../../../ui/charts/series';
  import Plate from '../Plate.svelte';
  import Some from '../Some.svelte';
  import type { Subject } from './subject';

  let { subject, by }: { subject: Subject; by: 'army' | 'period' | 'scale' } = $props();
  const { owned, stages, link } = $derived(subject);
  const shares = $derived(ranked(sharesOf(owned, by, stages)));
  const series: Series[] = [
    { label: 'Painted', fill: 'solid' },
    { label: 'Unpainted', fill: 'hatched' },
  ];

  const rowOf = ({ value, label, figures, painted }: Share): Bar => ({
    label,
    href: link({ [by]: [value] }),
    marks: [
      { value: painted, href: link({ [by]: [value], painted: ['yes'] }) },
      { value: figures - painted, href: link({ [by]: [value], painted: ['no'] }) },
    ],
  });
</script>

<Plate title="By {by}">
  {#if shares.length > 0}
    <Some items={shares} few={6}>
      {#snippet children(shown)}
        <BarChart label="Figures by {by}" heading={TEXT_LABELS[by]} {series} rows={shown.map(rowOf)} />
      {/snippet}
    </Some>
  {:else}
    <p class="hint">Fill in the {by} of your entries to see this.</p>
  {/if}
</Plate>
