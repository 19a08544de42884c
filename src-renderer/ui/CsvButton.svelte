<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { fileStem } from '#shared/files/file-name';
  import { writeCsv, type CsvRows } from '#shared/files/sheets/write-csv';
  import Button from './Button.svelte';
  import { download } from './download';

  interface Props {
    /** What the table is. It names the file. */
    name: string;
    /** The headings, then the rows. Give figures as numbers, unrounded. */
    rows: () => CsvRows;
  }

  let { name, rows }: Props = $props();
  const save = (): void =>
    download(`${fileStem(name)}.csv`, new Blob([writeCsv(rows())], { type: 'text/csv' }));
</script>

<Button small variant="quiet" icon={Download} aria-label="Export as CSV: {name}" onclick={save}>CSV</Button>
