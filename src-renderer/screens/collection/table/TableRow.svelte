<script lang="ts">
  import { nameOf } from '#shared/base/names';
  import { OWNERSHIP_LABELS, type Entry } from '#shared/collection/entry';
  import { isGroup, type Row } from '#shared/collection/groups';
  import { useCollection } from '../collection.svelte';
  import EntryPicture from '../EntryPicture.svelte';
  import GroupHeading from '../GroupHeading.svelte';
  import StageBar from '../StageBar.svelte';
  import CellEditor from './CellEditor.svelte';
  import { isNumeric } from './layout';
  import type { Sheet } from './sheet.svelte';

  interface Props {
    row: Row;
    index: number;
    top: number;
    sheet: Sheet;
    cursorId: string;
    onleave: (down: number, across: number) => void;
  }

  let { row, index, top, sheet, cursorId, onleave }: Props = $props();
  const collection = useCollection();
  const columns = $derived(collection.shownColumns);
  const cursorAt = $derived(sheet.cursor.row === index ? sheet.cursor.column : -1);
  const inBlock = $derived(index >= sheet.block.top && index < sheet.block.bottom);
  const ticked = $derived(!isGroup(row) && collection.isTicked(row));
</script>

{#snippet cells(entry: Entry)}
  <div role="gridcell" class="tick">
    <input
      type="checkbox"
      tabindex="-1"
      aria-label="Tick {nameOf(entry)}"
      checked={ticked}
      onchange={() => (inBlock ? sheet.tick(!ticked) : collection.tick([entry], !ticked))}
    />
  </div>
  {#each columns as column, at (column.id)}
    {const text = $derived(column.text(entry))}
    <div
      role={at === 0 ? 'rowheader' : 'gridcell'}
      id={at === cursorAt ? cursorId : undefined}
      data-column={at}
      class={{
        name: at === 0,
        numeric: isNumeric(column),
        cursor: at === cursorAt,
        selected: inBlock && at >= sheet.block.left && at < sheet.block.right,
      }}
    >
      {#if at === 0}<span class="picture"><EntryPicture {entry} size="1.25rem" /></span>{/if}
      {#if column.id === 'painted'}<StageBar counts={entry.counts} stages={collection.stages} />{/if}
      <span class="truncate" dir="auto" title={text.length > 14 ? text : undefined}>{text}</span>
      {#if at === 0}
        {#if entry.ownership !== 'owned'}<em class="hint">{OWNERSHIP_LABELS[entry.ownership]}</em>{/if}
        <button type="button" class="open" tabindex="-1" onclick={() => collection.open(entry.id)}>
          Open
        </button>
      {/if}
      {#if sheet.editing && sheet.editing.row === sheet.keyAt(index) && sheet.editing.column.id === column.id}<CellEditor
          {sheet}
          {entry}
          editing={sheet.editing}
          {onleave}
        />{/if}
    </div>
  {/each}
{/snippet}

<div
  role="row"
  data-entry={isGroup(row) ? undefined : row.id}
  class={{ group: isGroup(row), current: cursorAt >= 0 }}
  aria-rowindex={index + 2}
  aria-selected={ticked}
  data-row={index}
  style:top="{top}px"
>
  {#if isGroup(row)}
    <div
      role="gridcell"
      aria-colspan={columns.length + 1}
      id={cursorAt >= 0 ? cursorId : undefined}
      class={{ cursor: cursorAt >= 0 }}
    >
      <GroupHeading group={row} tabindex={-1} />
    </div>
  {:else}
    {@render cells(row)}
  {/if}
</div>
