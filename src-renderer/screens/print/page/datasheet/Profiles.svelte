<!-- @component Stat lines, large. Each of several has its name beside it if there is room, and otherwise above. -->
<script lang="ts">
  import type { SheetRow, SheetTable } from '#shared/print/datasheets/tables';

  /** `unit` is a name that goes without saying. */
  let { table, room, unit }: { table: SheetTable; room: number; unit: string } = $props();
  const { head, rows } = $derived(table);

  /** In letters of the smallest type. */
  const NAMES = 20;
  const needs = $derived(
    head.map((label, at) => {
      const words = label.split(' ').map(({ length }) => length * 1.1);
      return 1 + Math.max(3.6, ...words, ...rows.map(({ values }) => values[at]!.length * 1.7));
    }),
  );
  const total = $derived(needs.reduce((a, b) => a + b, 0));
  const beside = $derived(rows.length > 1 && total * 1.2 + NAMES <= room);
  /** Equal, where the widest would then have room enough. */
  const widths = $derived.by(() => {
    const share = beside ? 74 : 100;
    const even = Math.max(...needs) * needs.length <= (room * share) / 100;
    return needs.map((need) => `${share * (even ? 1 / needs.length : need / total)}%`);
  });
</script>

{#snippet about({ name, remarks }: SheetRow, kind: string)}
  {const named = $derived(!beside && !unit.includes(name))}
  {#if named || remarks.length > 0}
    <tr class={['about', kind]}>
      <td colspan={head.length + Number(beside) || 1} dir="auto">
        {#if named}<b>{name}</b>{/if}
        {remarks.join(' · ')}
      </td>
    </tr>
  {/if}
{/snippet}

<table class={['profiles', { dense: total > room * 0.75 || beside || rows.length > 2 }]}>
  <thead>
    <tr>
      {#if beside}<th></th>{/if}
      {#each head as label, at (at)}<th class="figure" style:width={widths[at]}>{label}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as row, index (index)}
      {const above = $derived(rows.length > 1 && !beside)}
      {#if above}{@render about(row, 'above')}{/if}
      <tr class={{ more: above }}>
        {#if beside}<td class="name" dir="auto">{row.name}</td>{/if}
        {#each row.values as value, at (at)}<td class="figure" data-heading={head[at]}>{value}</td>{/each}
      </tr>
      {#if !above}{@render about(row, 'more')}{/if}
    {/each}
  </tbody>
</table>
