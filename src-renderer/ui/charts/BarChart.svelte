<!-- @component A table with a bar in each row, in which the series lie end to end. -->
<script lang="ts">
  import { showNumber } from '#shared/base/locale';
  import { arrowsAmongLinks } from './arrows';
  import Key from './Key.svelte';
  import { fillOf, type Bar, type Series } from './series';

  interface Props {
    label: string;
    /** What the rows are. */
    heading: string;
    series: Series[];
    rows: Bar[];
    show?: (value: number) => string;
  }

  let { label, heading, series, rows, show = showNumber }: Props = $props();
  const longest = $derived(
    rows.reduce(
      (most, { marks }) =>
        Math.max(
          most,
          marks.reduce((sum, { value }) => sum + value, 0),
        ),
      0,
    ),
  );
</script>

<table aria-label={label} {@attach arrowsAmongLinks}>
  <thead>
    <tr>
      <th class="name"><span class="visually-hidden">{heading}</span></th>
      {#each series as one (one.label)}<th class="number"><Key series={one} /></th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as row, index (index)}
      <tr>
        <th scope="row">
          <div>
            <a class="truncate" href={row.href} title={row.label}><bdi>{row.label}</bdi></a>
            <span class="bar">
              {#each row.marks as { value, href }, at (at)}
                {#if value > 0}
                  <a
                    {href}
                    class={fillOf(series[at]!)}
                    style:width="{(100 * value) / longest}%"
                    title="{series[at]!.label}: {show(value)}"
                    tabindex="-1"
                    aria-hidden="true"
                  ></a>
                {/if}
              {/each}
            </span>
          </div>
        </th>
        {#each row.marks as { value, href }, at (at)}
          <td class="number">
            {#if value > 0}
              <a {href} aria-label="{row.label}: {show(value)} {series[at]!.label.toLowerCase()}">
                {show(value)}
              </a>
            {:else}
              <span class="hint">0</span>
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    font-size: var(--text-sm);
  }

  th,
  td {
    padding: 0.125rem 0 0.125rem var(--space-2);
    border: 0;
    vertical-align: bottom;
  }

  thead th {
    font-size: var(--text-xs);
    font-weight: 400;
  }

  .name,
  tbody th {
    width: 100%;
    max-width: 0;
    padding-left: 0;
  }

  th div > a {
    display: block;
    width: fit-content;
    max-width: 100%;
  }

  .number {
    line-height: 1;
    text-align: end;
    white-space: nowrap;
  }

  a {
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    text-decoration: underline;
  }

  .bar {
    display: flex;
    height: 0.75rem;
  }

  .bar a {
    min-width: 2px;
  }

  .bar a:hover {
    outline: 2px solid var(--ink);
  }
</style>
