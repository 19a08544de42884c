<!-- @component A table of weapons or the like. Each one's abilities follow its name, or have a line beneath. -->
<script lang="ts">
  import type { SheetTable } from '#shared/print/datasheets/tables';

  let { table, room }: { table: SheetTable; room: number } = $props();
  const { title, head, rows } = $derived(table);

  const forNames = $derived(
    head.reduce(
      (left, label, at) =>
        left - 2 - Math.max(3, label.length, ...rows.map(({ values }) => values[at]!.length)),
      room - 3,
    ),
  );
</script>

<table class="weapons">
  <thead>
    <tr>
      <th>{title}</th>
      {#each head as label, at (at)}<th class="figure">{label}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { name, count, whose, values, remarks }, index (index)}
      {const said = $derived(remarks.join(' · '))}
      {const beside = $derived(name.length + (whose?.length ?? 0) + said.length <= forNames)}
      <tr class={{ shaded: index % 2 }}>
        <td dir="auto">
          {#if count}<span class="count">{count}×</span>{/if}
          {name}
          {#if whose}<span class="whose">({whose})</span>{/if}
          {#if said && beside}<span class="remarks">{said}</span>{/if}
        </td>
        {#each values as value, at (at)}<td class="figure" data-heading={head[at]}>{value}</td>{/each}
      </tr>
      {#if said && !beside}
        <tr class={['more', { shaded: index % 2 }]}>
          <td class="remarks" colspan={head.length + 1} dir="auto">{said}</td>
        </tr>
      {/if}
    {/each}
  </tbody>
</table>
