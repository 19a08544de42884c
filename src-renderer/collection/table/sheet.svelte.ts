import { copyCells, pasteBlock, readBlock, setCells } from '#shared/collection/cells';
import type { Column } from '#shared/collection/columns';
import { blockOf, within, type Cell } from '#shared/collection/cursor';
import type { Entry } from '#shared/collection/entry';
import { entriesIn, isGroup } from '#shared/collection/groups';
import { datePainting } from '#shared/collection/painting';
import { paintedOf } from '#shared/collection/stages';
import { same } from '#shared/json';
import type { Change } from '#shared/library/changes';
import { nameOf } from '#shared/library/names';
import { useLibrary } from '../../library/library';
import { useUndo } from '../../shell/undo.svelte';
import { useToasts } from '../../ui/toasts.svelte';
import { today } from '../calendar';
import { useCollection } from '../collection.svelte';
import { faultOf } from '../fault';

export interface Editing {
  entryId: string;
  column: Column;
  text: string;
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
  readonly cursor = $derived(this.#kept(this.#ends[1]));
  readonly block = $derived(blockOf(this.#kept(this.#ends[0]), this.cursor));
  readonly row = $derived(this.#collection.rows[this.cursor.row]);
  editing = $state.raw<Editing | null>(null);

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
    this.editing = { entryId: this.row.id, column, typed, text: typed ? '' : column.text(this.row) };
  }

  /** Ends the editing, unless the text cannot be read: then it gives the reason. */
  commit(text: string): string | null {
    const editing = this.editing;
    const entry = editing && this.#library.get('entry', editing.entryId);
    return faultOf(() => {
      const change = entry && setCells([entry], [[editing.column, text]]);
      this.editing = null;
      if (!change?.put.length) return;
      void this.#library.apply(change);
      if (editing!.column.id === 'painted') this.#offerDate(entry!, change.put[0] as Entry);
    });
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
