<!-- @component A column heading that puts the rows in its order, and turns them round when pressed again. -->
<script lang="ts">
  import { sortAfterAsking, type Sort, type SortKey } from '#shared/games/duel/studies/ranking';

  interface Props {
    by: SortKey;
    sort: Sort;
    label: string;
    /** Sets it to the right, over figures. */
    figures?: boolean;
  }

  let { by, sort = $bindable(), label, figures = false }: Props = $props();
  const direction = $derived(sort.descending ? 'descending' : 'ascending');
</script>

<th scope="col" class={{ figures }} aria-sort={sort.by === by ? direction : undefined}>
  <button type="button" data-repeats onclick={() => (sort = sortAfterAsking(sort, by))}>
    {label}
    {#if sort.by === by}<span class={direction} aria-hidden="true"></span>{/if}
  </button>
</th>

<style>
  th {
    padding-block: 0;
    font-size: inherit;
    white-space: nowrap;
  }

  .figures {
    text-align: end;
  }

  button {
    min-height: 0;
    padding: 0;
    border: 0;
    background: none;
  }

  button:hover,
  [aria-sort] {
    color: var(--ink);
  }

  span {
    width: 0.6em;
    height: 0.5em;
    background: currentColor;
    clip-path: polygon(0 0, 100% 0, 50% 100%);
  }

  .ascending {
    rotate: 180deg;
  }
</style>
