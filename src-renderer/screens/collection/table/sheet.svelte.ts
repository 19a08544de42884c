import { same } from '#shared/base/json';
import { nameOf } from '#shared/base/names';
import { copyCells, pasteBlock, readBlock, setCells } from '#shared/collection/cells';
import type { Column } from '#shared/collection/columns';
import { blockOf, within, type Cell } from '#shared/collection/cursor';
import type { Entry } from '#shared/collection/entry';
import { entriesIn, isGroup } from '#shared/collection/groups';
import { datePainting } from '#shared/collection/painting';
import { paintedOf } from '#shared/collection/stages';
import type { Change } from '#shared/records/changes';
import { useLibrary } from '../../../library/library';
import { useUndo } from '../../../library/undo.svelte';
import { today } from '../../../ui/calendar';
import { faultOf } from '../../../ui/fields/fault';
import { useToasts } from '../../../ui/toasts.svelte';
import { useCollection } from '../collection.svelte';

export interface Editing {
  /** The key of its row. */
  row: string;
  column: Column;
  /** Begun by typing over the cell, when the arrow keys leave it, as they do in a spreadsheet. */
  typed: boolean;
}

/** The table's cursor, the block that it has selected, and what can be done to those cells. */
export class Sheet {
  readonly #library = useLibrary();
  readonly #collection = useCollection();
  readonly #undo = useUndo();
  readonly #toasts = useToasts();

  #ends = $state.raw<[Cell, Cell]>([
    { row: 0, column: 0 },
    { row: 0, column: 0 },
  ]);
  /** The cursor stays with the entry being edited, wherever other changes move it. */
  readonly #editedRow = $derived.by(() => (this.editing ? this.rowOf(this.editing.row) : -1));
  readonly cursor = $derived(
    this.#kept(this.#editedRow < 0 ? this.#ends[1] : { ...this.#ends[1], row: this.#editedRow }),
  );
  readonly block = $derived(
    blockOf(this.#editedRow < 0 ? this.#kept(this.#ends[0]) : this.cursor, this.cursor),
  );
  readonly row = $derived(this.#collection.rows[this.cursor.row]);
  editing = $state.raw<Editing | null>(null);

  /** Under tags, an entry may be in several groups, so its id is not enough. */
  readonly #groupedKeys = $derived.by(() => {
    const { rows, view } = this.#collection;
    let group = '';
    return view.group && rows.map((row) => (isGroup(row) ? (group = `${row.value}/`) : group + row.id));
  });

  /** What a row is, wherever it stands. */
  keyAt(row: number): string | undefined {
    return this.#groupedKeys ? this.#groupedKeys[row] : this.#collection.found[row]?.id;
  }

  rowOf(key: string): number {
    return this.#groupedKeys?.indexOf(key) ?? this.#collection.found.findIndex(({ id }) => id === key);
  }

  #kept(cell: Cell): Cell {
    return within(cell, this.#collection.rows.length, this.#collection.shownColumns.length);
  }

  #selected(): [Entry[], Column[]] {
    const { top, bottom, left, right } = this.block;
    return [
      entriesIn(this.#collection.rows.slice(top, bottom)),
      this.#collection.shownColumns.slice(left, right),
    ];
  }

  #offer(make: () => Change): void {
    const fault = faultOf(() => {
      const change = make();
      if (change.put.length > 0) this.#undo.offer(change, `Done: ${change.label}`);
    });
    if (fault) this.#toasts.warn(`${fault} Nothing was changed.`);
  }

  moveTo(cell: Cell, extend = false): void {
    this.#ends = [extend ? this.#ends[0] : this.#kept(cell), this.#kept(cell)];
  }

  selectAll(): void {
    this.#ends = [
      { row: Infinity, column: Infinity },
      { row: 0, column: 0 },
    ];
    this.#collection.tick(this.#collection.found, true);
  }

  /** Ticks or unticks the selected rows; left to itself, it unticks only if all are ticked. A heading alone stands for its group. */
  tick(on?: boolean): void {
    const [selected] = this.#selected();
    const entries = selected.length === 0 && this.row && isGroup(this.row) ? this.row.entries : selected;
    this.#collection.tick(entries, on ?? !entries.every((entry) => this.#collection.isTicked(entry)));
  }

  edit(typed: boolean): void {
    const column = this.#collection.shownColumns[this.cursor.column]!;
    if (!this.row || isGroup(this.row)) return;
    this.editing = { row: this.keyAt(this.cursor.row)!, column, typed };
  }

  /** Ends the editing, with the cursor on the cell that it was of. */
  stopEditing(): void {
    this.moveTo(this.cursor);
    this.editing = null;
  }

  /** Throws an `InputError` if the text cannot be read. */
  write(entry: Entry, column: Column, text: string): void {
    const change = setCells([entry], [[column, text]]);
    if (change.put.length === 0) return;
    // The edit may sort the entry elsewhere, and the cursor must stay to go on down the column.
    this.stopEditing();
    void this.#library.apply(change);
    if (column.id === 'painted') this.#offerDate(entry, change.put[0] as Entry);
  }

  /** A higher count may be a correction or this evening's work, and only the user knows which. */
  #offerDate(before: Entry, after: Entry): void {
    const { stages } = this.#collection;
    const more = paintedOf(after, stages) - paintedOf(before, stages);
    if (more <= 0) return;
    const run = (): void => {
      const now = this.#library.get('entry', after.id);
      if (!now || !same(now.counts, after.counts))
        return this.#toasts.say('Its counts have changed since then.');
      this.#undo.offer(datePainting(before, now, today(), stages), `${more} painted today.`);
    };
    this.#toasts.say(`${nameOf(after)}: ${more} more painted, with no date.`, {
      label: 'Date it today',
      run,
    });
  }

  copy(): string {
    return copyCells(...this.#selected());
  }

  /** Names are left: an entry needs one. */
  clear(): void {
    const [entries, columns] = this.#selected();
    const cells = columns.filter(({ id }) => id !== 'name').map((column): [Column, string] => [column, '']);
    if (cells.length > 0) this.#offer(() => setCells(entries, cells));
    else this.#toasts.say('An entry needs its name. To delete entries, tick them.');
  }

  /** One value fills the whole selection. */
  paste(clipboard: string): void {
    const block = readBlock(clipboard);
    const { rows, shownColumns, stages } = this.#collection;
    const [entries, columns] = this.#selected();
    this.#offer(() =>
      block.length === 1 && block[0]!.length === 1
        ? setCells(
            entries,
            columns.map((column) => [column, block[0]![0]!]),
          )
        : pasteBlock(
            block,
            entriesIn(rows.slice(this.block.top)),
            shownColumns.slice(this.block.left),
            stages,
            this.#library,
          ),
    );
  }

  /** Copies the selection's first row into the rest of it. */
  fillDown(): void {
    const [[first, ...rest], columns] = this.#selected();
    if (first)
      this.#offer(() =>
        setCells(
          rest,
          columns.map((column) => [column, column.text(first)]),
        ),
      );
  }
}
