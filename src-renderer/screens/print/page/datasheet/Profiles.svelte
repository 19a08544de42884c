<!-- @component Stat lines, large. Each has its name beside it if there is room, and otherwise beneath. -->
<script lang="ts">
  import type { SheetRow, SheetTable } from '#shared/print/datasheets/tables';

  /** `unit` is a name that goes without saying. */
  let { table, room, unit }: { table: SheetTable; room: number; unit: string } = $props();
  const { head, rows } = $derived(table);

  const needs = $derived(
    head.reduce(
      (sum, label, at) =>
        sum + 2 + Math.max(4, label.length * 1.1, ...rows.map(({ values }) => values[at]!.length * 1.8)),
      0,
    ),
  );
  const nameOf = ({ name }: SheetRow): string => (name === unit ? '' : name);
  const beside = $derived(rows.length > 1 && needs + 20 <= room);
</script>

<table class={['profiles', { dense: needs > room * 0.95 }]}>
  <thead>
    <tr>
      {#if beside}<th></th>{/if}
      {#each head as label, at (at)}<th class="figure">{label}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as row, index (index)}
      {const below = $derived(beside ? '' : nameOf(row))}
      <tr>
        {#if beside}<td class="name" dir="auto">{row.name}</td>{/if}
        {#each row.values as value, at (at)}<td class="figure" data-heading={head[at]}>{value}</td>{/each}
      </tr>
      {#if below || row.remarks.length > 0}
        <tr class="more">
          <td colspan={head.length + Number(beside) || 1} dir="auto">
            {#if below}<b>{below}</b>{/if}
            {row.remarks.join(' · ')}
          </td>
        </tr>
      {/if}
    {/each}
  </tbody>
</table>
