<!-- @component A table on a card. One that is too wide for a card gives each row its name, and its values beneath. -->
<script lang="ts">
  import type { CardFace } from '#shared/rules/rule-set';
  import TextTable from '../ui/TextTable.svelte';

  let { title, head, rows, remarks }: CardFace['tables'][number] = $props();

  /** The letters that fit across the narrowest card. */
  const ROOM = 44;

  const longestWord = (column: number): number =>
    [head, ...rows]
      .flatMap((row) => row[column]?.split(/\s/) ?? [])
      .reduce((most, { length }) => Math.max(most, length), 0);
  const fits = $derived(head.reduce((width, _, column) => width + longestWord(column) + 1, 0) <= ROOM);
</script>

{#if fits}
  <TextTable {title} {head} {rows} {remarks} />
{:else}
  {#each rows as [name, ...values], index (index)}
    <div class="line">
      <strong dir="auto">{name}</strong>
      <dl>
        {#each values as value, column (column)}
          <div>
            <dt>{head[column + 1]}</dt>
            <dd>{value}</dd>
          </div>
        {/each}
      </dl>
      {#if remarks?.[index]}<p dir="auto">{remarks[index]}</p>{/if}
    </div>
  {/each}
{/if}

<style>
  .line {
    padding-bottom: 0.3em;
    border-bottom: 1px solid var(--line);
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15em 0.6em;
    text-align: center;
  }

  dt {
    color: var(--ink-soft);
    font-size: 0.8em;
    font-weight: 600;
  }
</style>
