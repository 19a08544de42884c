<!-- @component The collection as a spreadsheet. Only the rows in sight are drawn, so the focus stays on the grid. -->
<script lang="ts">
  import { flushSync, untrack } from 'svelte';
  import { cellAfter, type Cell } from '#shared/collection/cursor';
  import { isGroup, type Row } from '#shared/collection/groups';
  import { createMeasurer } from '#shared/collection/lengths';
  import { useLibrary } from '../../../library/library';
  import { useKeys } from '../../../ui/keys';
  import { useCollection } from '../collection.svelte';
  import './cells.css';
  import HeadRow from './HeadRow.svelte';
  import { bringIntoSight, tracksOf } from './layout';
  import { Sheet } from './sheet.svelte';
  import TableRow from './TableRow.svelte';

  const SPARE_ROWS = 4;
  const id = $props.id();
  const collection = useCollection();
  const sheet = new Sheet();
  const { rows, shownColumns: columns } = $derived(collection);
  const [library, measure] = [useLibrary(), createMeasurer()];
  const tracks = $derived(tracksOf(columns, measure(library.all('entry'), columns)));
  let grid: HTMLElement;
  let scrolled = $state(0);
  let shifted = $state(false);
  let height = $state(0);
  let rowHeight = $state(32);

  const page = $derived(Math.max(1, Math.floor(height / rowHeight) - 1));
  const first = $derived(Math.max(0, Math.floor(scrolled / rowHeight) - SPARE_ROWS));
  /** The cursor's row is always drawn, since it may hold the editor and is what a screen reader follows. */
  const drawn = $derived.by(() => {
    const inSight = Array.from({ length: page + 2 * SPARE_ROWS }, (_, offset) => first + offset);
    const indexes = inSight.includes(sheet.cursor.row) ? inSight : [...inSight, sheet.cursor.row];
    return indexes.filter((index) => index < rows.length).sort((a, b) => a - b);
  });

  function moveTo(cell: Cell, extend = false): void {
    sheet.moveTo(cell, extend);
    bringIntoSight(grid, sheet.cursor.row, sheet.cursor.column);
  }

  $effect(() => {
    void collection.view;
    untrack(() => moveTo({ ...sheet.cursor, row: 0 }));
  });

  $effect(() => {
    const sought = collection.sought?.id;
    untrack(() => {
      const isSought = (row?: Row): boolean => !!row && !isGroup(row) && row.id === sought;
      const row = sought && !isSought(sheet.row) ? rows.findIndex(isSought) : -1;
      if (row >= 0) moveTo({ row, column: 0 });
    });
  });

  /** An open panel follows the cursor once that has come to rest. */
  function follow(): void {
    if (collection.opened && sheet.row && !isGroup(sheet.row)) collection.open(sheet.row.id);
  }

  function enter(): void {
    if (sheet.row && isGroup(sheet.row)) collection.fold(sheet.row.value);
    else sheet.edit(false);
  }

  function open(): void {
    const { row } = sheet;
    if (!row || isGroup(row)) return;
    flushSync(() => collection.open(row.id));
    document.getElementById('entry-panel')?.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.target !== grid) return;
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const { row, column } = sheet.cursor;
    const beside = column + (shiftKey ? -1 : 1);
    const next =
      key === 'Tab' && columns[beside] ? { row, column: beside } : cellAfter(event, sheet.cursor, page);
    if (next && !altKey) {
      event.preventDefault();
      moveTo(next, shiftKey && key !== 'Tab');
    } else if (/^([^ /?]|Dead|Process)$/u.test(key) && !metaKey && ctrlKey === altKey) {
      // The editor takes the focus before the key types, so accents and other scripts work as anywhere else.
      event.stopPropagation();
      moveTo(sheet.cursor);
      flushSync(() => sheet.edit(true));
    }
  }

  const focused = (): boolean => document.activeElement === grid;
  useKeys('The table', () =>
    [
      { keys: ['Enter', 'F2'], does: 'Edit the cell, or fold the group', run: enter },
      { keys: 'mod+Enter', does: 'Open the entry', run: open },
      { keys: 'Space', does: 'Tick the selected rows', run: () => sheet.tick() },
      { keys: 'mod+a', does: 'Select and tick everything', run: () => sheet.selectAll() },
      { keys: 'mod+d', does: 'Fill down', run: () => sheet.fillDown() },
      { keys: ['Delete', 'Backspace'], does: 'Clear the selected cells', run: () => sheet.clear() },
    ].map((binding) => ({ ...binding, run: () => focused() && binding.run() })),
  );

  function clip(event: ClipboardEvent): void {
    if (!focused() || !event.clipboardData) return;
    event.preventDefault();
    const text = event.clipboardData.getData('text/plain');
    if (event.type !== 'paste') event.clipboardData.setData('text/plain', sheet.copy());
    else if (text) sheet.paste(text);
    if (event.type === 'cut') sheet.clear();
  }

  function cellUnder({ target }: MouseEvent): Cell | null {
    const element = target as HTMLElement;
    const { row } = element.closest<HTMLElement>('[data-row]')?.dataset ?? {};
    const { column = sheet.cursor.column } = element.closest<HTMLElement>('[data-column]')?.dataset ?? {};
    return row && !element.closest('textarea') ? { row: Number(row), column: Number(column) } : null;
  }

  let dragging = false;

  function press(event: MouseEvent): void {
    if ((event.target as Element).closest('textarea') || event.target === grid) return;
    event.preventDefault();
    grid.focus();
    const cell = cellUnder(event);
    dragging = cell !== null && event.button === 0;
    if (cell) sheet.moveTo(cell, event.shiftKey);
  }

  function drag(event: MouseEvent): void {
    dragging &&= event.buttons === 1;
    const cell = dragging && cellUnder(event);
    if (cell) moveTo(cell, true);
  }

  function leaveEditor(down: number, across: number): void {
    grid.focus();
    moveTo({ row: sheet.cursor.row + down, column: sheet.cursor.column + across });
  }
</script>

<svelte:document oncopy={clip} oncut={clip} onpaste={clip} />

<div
  bind:this={grid}
  bind:clientHeight={height}
  class={['collection-table', { shifted }]}
  role="grid"
  tabindex="0"
  aria-label="Entries"
  aria-multiselectable="true"
  aria-rowcount={rows.length + 1}
  aria-activedescendant="{id}-cursor"
  style={tracks}
  {onkeydown}
  onkeyup={({ key }) => /^(Arrow|Page|Home|End)/.test(key) && follow()}
  onmousedown={press}
  onmousemove={drag}
  onclick={(event) => cellUnder(event) && follow()}
  ondblclick={(event) => cellUnder(event) && !(event.target as Element).closest('button, input') && enter()}
  onscroll={() => ([scrolled, shifted] = [grid.scrollTop, grid.scrollLeft !== 0])}
>
  <HeadRow bind:height={rowHeight} />
  <div role="rowgroup" style:height="{rows.length * rowHeight}px">
    {#each drawn as index (sheet.keyAt(index))}
      <TableRow
        row={rows[index]!}
        {index}
        top={index * rowHeight}
        {sheet}
        cursorId="{id}-cursor"
        onleave={leaveEditor}
      />
    {/each}
  </div>
</div>
