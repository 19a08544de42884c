<!-- @component Columns along an axis, the series side by side, each with its figure on top. -->
<script lang="ts">
  import { showNumber } from '#shared/base/locale';
  import { arrowsAmongLinks } from './arrows';
  import Key from './Key.svelte';
  import { fillOf, type Mark, type Series } from './series';

  interface Props {
    label: string;
    series: Series[];
    /** `tick` stands under the columns, and `label` names them in full. */
    groups: { label: string; tick: string; marks: Mark[] }[];
    show?: (value: number) => string;
  }

  let { label, series, groups, show = showNumber }: Props = $props();
  const tallest = $derived(
    groups.reduce((most, { marks }) => Math.max(most, ...marks.map(({ value }) => value)), 0),
  );
</script>

<div class="keys hint">
  {#each series as one (one.label)}<Key series={one} />{/each}
</div>
<ol class="bare-list figures" aria-label={label} {@attach arrowsAmongLinks}>
  {#each groups as group, index (index)}
    <li>
      <div class="columns">
        {#each group.marks as { value, href }, at (at)}
          {const words = $derived(`${group.label}: ${show(value)} ${series[at]!.label.toLowerCase()}`)}
          {#if value > 0}
            <svelte:element
              this={href ? 'a' : 'span'}
              class="column"
              {href}
              role={href ? undefined : 'img'}
              aria-label={words}
              title={words}
            >
              {showNumber(value, { notation: 'compact' })}
              <span class={fillOf(series[at]!)} style:--share={value / tallest}></span>
            </svelte:element>
          {:else}
            <span class="column"></span>
          {/if}
        {/each}
      </div>
      <span class="tick">{group.tick}</span>
    </li>
  {/each}
</ol>

<style>
  .keys {
    display: flex;
    justify-content: end;
    gap: var(--space-3);
    font-size: var(--text-xs);
  }

  ol {
    --height: var(--chart-height, 7rem);
    display: flex;
    padding-top: var(--space-1);
    overflow-x: auto;
    font-size: var(--text-xs);
    line-height: 1.2;
    text-align: center;
  }

  li {
    flex: 1 0 auto;
    width: 0;
    min-width: min-content;
  }

  .columns {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 1px;
    height: calc(var(--height) + 1.25rem);
    padding: 0 0.1875rem;
    border-bottom: 1px solid var(--ink-soft);
  }

  .column {
    flex: 1 1 0;
    max-width: 2.5rem;
    color: inherit;
    text-decoration: none;
    white-space: nowrap;
    outline-offset: 0;
  }

  .column span {
    display: block;
    height: max(2px, var(--height) * var(--share));
  }

  a:hover span {
    outline: 2px solid var(--ink);
  }

  .tick {
    display: block;
    padding: var(--space-1) 0.125rem 0;
    color: var(--ink-soft);
    white-space: pre-line;
  }
</style>
