import { readDate } from '../../files/sheets/dates';
import { splitComment } from '../../files/sheets/layout';
import { readPrice } from '../../base/numbers';
import type { Row } from '../../files/sheets/sheet';
import { readTick } from '../../files/sheets/ticks';
import { idSchema } from '../../records/ids';
import { quantityOf, type Ownership } from '../entry';
import { readMoves, readTags } from './cell-lists';
import type { Draft, PlannedStage } from './plan-types';
import { readCounts } from './read-counts';
import { addNote, keepCell, type RowReader } from './row-reader';

/** What a tab called "Wish list", or a section headed "Painted", says of its rows. */
export interface Implied {
  ownership?: Ownership;
  stage?: PlannedStage;
}

export function readRow({ cells, line }: Row, table: number, reader: RowReader, implied: Implied): Draft {
  const { at, columns } = reader;
  const name = (at.name ?? [])
    .map((index) => cells[index])
    .filter(Boolean)
    .join(' ');
  if (!name) reader.remark('noName', line, at.name![0]!, '');
  const draft: Draft = {
    table,
    line,
    name: name || 'Unnamed',
    ownership: implied.ownership ?? 'owned',
    counts: {},
    assumed: [],
  };
  // Notes come first, since comments after numbers are added to them.
  for (const index of at.notes ?? []) addNote(draft, cells[index] ?? '');
  readCounts(cells, reader, draft, implied.stage);
  const stated = draft.ownership !== 'owned' || at.ownership?.some((index) => cells[index]);
  if (!stated) draft.assumed.push('ownership');
  if (!stated && quantityOf(draft) === 0) draft.ownership = 'wished';
  cells.forEach((cell, index) => {
    if (cell && columns[index] && !readCell(cell, index, reader, draft))
      keepCell(draft, reader, index, cell, 'unread');
  });
  return draft;
}

const NOTHING = /^([-–—?]+|n\/a|none|unknown)$/i;

/** False if the cell is not what its column should hold. */
function readCell(cell: string, index: number, reader: RowReader, draft: Draft): boolean {
  const { role } = reader.columns[index]!;
  switch (role) {
    case 'maker':
    case 'range':
    case 'code':
    case 'period':
    case 'army':
    case 'basing':
    case 'location':
    case 'recipe':
      draft[role] = draft[role] ? `${draft[role]}, ${cell}` : cell;
      return true;
    case 'scale':
      // A spreadsheet takes a typed `1/72` for January 1972.
      draft.scale = reader.at.id ? cell : cell.replace(/^19(\d\d)-01(?:-01)?$|^Jan-(\d\d)$/i, '1/$1$2');
      return true;
    case 'price':
    case 'priceEach': {
      const [value, comment] = splitComment(cell);
      const each = role === 'priceEach' || / (each|ea\.?)$/i.test(value);
      const price = readPrice(value.replace(/ (each|ea\.?)$/i, ''), reader.decimal);
      if (price === null) return NOTHING.test(cell);
      if (each && quantityOf(draft) === 0) keepCell(draft, reader, index, cell);
      else draft.price = each ? Math.round(price * quantityOf(draft) * 100) / 100 : price;
      addNote(draft, comment);
      return true;
    }
    case 'bought': {
      const date = readDate(cell, reader.dates);
      if (date) draft.bought = date;
      return date !== null || NOTHING.test(cell);
    }
    case 'finished':
      return readFinished(cell, index, reader, draft);
    case 'ownership': {
      const ticked = readTick(cell);
      const ownership =
        reader.book.ownership(cell) ?? (ticked === null ? undefined : ticked ? 'owned' : 'wished');
      if (ownership) draft.ownership = ownership;
      return ownership !== undefined;
    }
    case 'tags':
      draft.tags = [...new Set([...(draft.tags ?? []), ...readTags(cell)])];
      return true;
    case 'history': {
      const moves = readMoves(cell, (name) => reader.book.stage(name).id);
      if (moves) draft.moves = moves;
      return moves !== null;
    }
    case 'id':
      if (idSchema.safeParse(cell).success) draft.id = cell;
      return draft.id !== undefined;
    case 'check':
      draft.check = cell;
      return true;
    case 'field':
      keepCell(draft, reader, index, cell);
      return true;
    default:
      return true;
  }
}

/** Dates the painted figures. Where the row names no stage, having a date says that all are painted. */
function readFinished(cell: string, index: number, reader: RowReader, draft: Draft): boolean {
  const on = readDate(cell, reader.dates);
  if (!on) return NOTHING.test(cell);
  if (draft.assumed.includes('stages') && quantityOf(draft) > 0) {
    draft.counts = { [reader.book.plain(true).id]: quantityOf(draft) };
    draft.assumed = draft.assumed.filter((part) => part !== 'stages');
  }
  const painted = reader.book.stages.filter(({ id, painted }) => painted && draft.counts[id]);
  if (painted.length === 0) keepCell(draft, reader, index, cell);
  else draft.moves = painted.map(({ id }) => ({ on, from: null, to: id, count: draft.counts[id]! }));
  return true;
}
