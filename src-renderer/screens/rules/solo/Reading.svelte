<!-- @component A set that ships, which is read here and copied to be changed. -->
<script lang="ts">
  import type { Deck, SoloSet, Table } from '#shared/solo/records';
  import { deckInCells, opponentTables, tableInCells } from '#shared/solo/reference';
  import Notice from '../../../ui/Notice.svelte';
  import TextTable from '../../../ui/TextTable.svelte';

  let { set, table, deck, whole }: { set: SoloSet; table?: Table; deck?: Deck; whole: boolean } = $props();
  const shown = $derived(table ? [tableInCells(table)] : deck ? [deckInCells(deck)] : opponentTables(set));
</script>

{#if whole && !table && !deck}
  <h2>{set.name}</h2>
  <p>{set.text} In any game, press Shift+O to play against it.</p>
{/if}
<Notice>This set is Sandtable’s own, and is no part of any author’s rules.</Notice>
{#each shown as { title, head, rows } (title)}
  <h3>{title}</h3>
  <div><TextTable {head} {rows} /></div>
{/each}

<style>
  p {
    max-width: 48rem;
  }

  div :global(th:first-child) {
    width: 7rem;
  }

  div :global(:is(th, td)) {
    text-align: start;
    vertical-align: top;
  }
</style>
