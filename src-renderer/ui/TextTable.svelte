<!-- @component A table that a rule set gives as words. The first cell of each row heads it. -->
<script lang="ts">
  interface Props {
    head: string[];
    rows: string[][];
    title?: string;
    /** For each row, what is said under its heading. */
    remarks?: string[];
  }

  let { head, rows, title, remarks }: Props = $props();
</script>

<table>
  {#if title && title !== head[0]}<caption class="caps">{title}</caption>{/if}
  <thead>
    <tr>
      {#each head as cell, column (column)}
        {#if cell}<th scope="col">{cell}</th>{:else}<td></td>{/if}
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as [first, ...cells], index (index)}
      <tr>
        <th scope="row">
          {first}{#if remarks?.[index]}<small dir="auto">{remarks[index]}</small>{/if}
        </th>
        {#each cells as cell, column (column)}<td>{cell}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  small {
    display: block;
    color: var(--ink-soft);
    font-size: 1em;
    font-weight: 400;
  }

  caption {
    font-size: 1em;
    text-align: start;
  }
</style>
