<!-- @component A table or a chart under its heading, with how it was arrived at and its export. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { CsvRows } from '#shared/files/sheets/write-csv';
  import CsvButton from '../../../ui/CsvButton.svelte';
  import Basis, { type Simulated } from './Basis.svelte';

  interface Props {
    title: string;
    /** What it is about, for the name of the file. */
    subject?: string;
    /** Left out for exact figures. */
    simulated?: Simulated;
    csv?: () => CsvRows;
    children: Snippet;
  }

  let { title, subject, simulated, csv, children }: Props = $props();
</script>

<section aria-label={title}>
  <header class="row">
    <h2 class="caps">{title}</h2>
    <Basis {simulated} />
    {#if csv}<span class="export">
        <CsvButton name={subject ? `${title}, ${subject}` : title} rows={csv} />
      </span>{/if}
  </header>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-1);
  }

  header {
    min-height: 1.625rem;
  }

  .export {
    display: flex;
    margin-left: auto;
  }
</style>
