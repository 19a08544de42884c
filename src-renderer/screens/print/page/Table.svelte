<script lang="ts">
  import { apart } from '#shared/base/lengths';

  interface Props {
    title?: string;
    head: string[];
    rows: string[][];
    form?: boolean;
    shares?: number[];
    striped?: boolean;
    under?: string[][];
  }

  let { title, head, rows, form, shares, striped, under }: Props = $props();
  const widths = $derived(shares?.map((share) => `${(100 * share) / shares.reduce((a, b) => a + b)}%`));

  /** Columns of short values are centred, and the others read as text. */
  const isFigures = $derived(
    head.map(
      (_, at) =>
        (!shares || striped) &&
        at > 0 &&
        rows.every((row, index) => (row[at] ?? '').length <= (striped ? 8 : 6) && !under?.[index]?.[at]),
    ),
  );
</script>

<table class={{ form, striped }}>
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
          {const [length, cm] = $derived(apart(cell))}
          <td class={{ figure: isFigures[at] }} data-heading={head[at]}>
            {#if cm && !length.includes(' ')}{length}&nbsp;<span class="metric">
                {cm}
              </span>{:else}{cell}{/if}{#if under?.[index]?.[at]}<small>{under[index][at]}</small>{/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  /* Small and on one line, so that a card which holds its unit in inches holds it with centimetres too. */
  .metric {
    font-size: max(var(--least, 0.6875rem), 0.85em);
    font-weight: 400;
  }
</style>
