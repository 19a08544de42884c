<!-- @component A table of weapons or the like. Each one's abilities follow its name, or have a line beneath. -->
<script lang="ts">
  import type { SheetTable } from '#shared/print/datasheets/tables';

  /** Its columns line up with those of the tables `alongside`, counting from the right. */
  let { table, room, alongside }: { table: SheetTable; room: number; alongside: SheetTable[] } = $props();
  const { title, head, rows } = $derived(table);

  const lettersIn = (each: SheetTable, fromRight: number): number =>
    Math.max(
      ...[each.head, ...each.rows.map(({ values }) => values)].map(
        (cells) => cells.at(-fromRight)?.length ?? 0,
      ),
    );
  const lettersAmong = (tables: SheetTable[]): number[] =>
    head.map((_, at) => Math.max(2, ...tables.map((each) => lettersIn(each, head.length - at))));
  const leftBy = (letters: number[]): number => letters.reduce((left, each) => left - 2 - each, room - 3);

  const even = $derived(lettersAmong(alongside));
  const roomy = $derived(leftBy(even) >= 30);
  const forNames = $derived(leftBy(roomy ? even : lettersAmong([table])) * 0.85);
</script>

<table class="weapons">
  <thead>
    <tr>
      <th>{title}</th>
      {#each head as label, at (at)}<th
          class="figure"
          style:min-width={roomy ? `${even[at]! * 0.56 + 0.9}em` : undefined}
        >
          {label}
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { name, count, whose, values, remarks }, index (index)}
      {const said = $derived(remarks.join(' · '))}
      {const beside = $derived(said.length <= forNames)}
      <tr class={{ shaded: index % 2 }}>
        <td dir="auto">
          {#if count}<span class="count">{count}×</span>{/if}
          <span class="name">{name}</span>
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
