<script lang="ts">
  interface Props {
    title?: string;
    head: string[];
    rows: string[][];
    form?: boolean;
    shares?: number[];
  }

  let { title, head, rows, form, shares }: Props = $props();
  const widths = $derived(shares?.map((share) => `${(100 * share) / shares.reduce((a, b) => a + b)}%`));

  /** Columns of short values are centred, and the others read as text. */
  const isFigures = $derived(
    head.map((_, at) => !shares && at > 0 && rows.every((row) => (row[at] ?? '').length <= 6)),
  );
</script>

<table class={{ form }}>
  {#if title && ![head[0], `${head[0]}s`].includes(title)}<caption>{title}</caption>{/if}
  <thead>
    <tr>
      {#each head as heading, at (at)}<th class={{ figure: isFigures[at] }} style:width={widths?.[at]}>
          {heading}
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as row, index (index)}
      <tr>
        {#each row as cell, at (at)}
          <td class={{ figure: isFigures[at] }} data-heading={head[at]}>{cell}</td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>
