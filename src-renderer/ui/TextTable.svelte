<!-- @component A table that a rule set gives as words. The first cell of each row heads it. -->
<script lang="ts">
  let { head, rows, title }: { head: string[]; rows: string[][]; title?: string } = $props();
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
        <th scope="row">{first}</th>
        {#each cells as cell, column (column)}<td>{cell}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  caption {
    font-size: 1em;
    text-align: start;
  }
</style>
