import { counted } from '../../base/counted';
import { same } from '../../base/json';
import type { Change } from '../../records/changes';
import type { Records, Stamps } from '../../records/records';
import { rackOf } from '../needs';
import { potFinder } from '../rack';
import type { Paint, Stock } from '../records';
import { keyOf, PAINTS } from '../swatch';
import type { PaintRow } from './read';

export interface PaintImport {
  change: Change;
  /** Each row as it will be on the rack, and what is there now. */
  rows: { paint: Paint; was?: Paint; fate: 'added' | 'changed' | 'same' }[];
}

const STATED = {
  stock: 'stock',
  pots: 'pots',
  price: 'price',
  bought: 'date',
  notes: 'notes',
  colour: 'colour',
};

export function changesIn(was: Paint, paint: Paint): string[] {
  return Object.entries(STATED).flatMap(([field, word]) =>
    was[field as keyof Paint] === paint[field as keyof Paint] ? [] : word,
  );
}

/** A paint takes what the sheet states and did not state last time, and keeps all else. Its notes are added to. */
function updated(pot: Paint, { stock: stated, written, ...row }: PaintRow): Paint {
  const said = {
    stock: stated ?? 'listed',
    pots: row.pots,
    price: row.price,
    bought: row.bought,
    notes: row.notes,
    colour: written.colour ?? undefined,
  };
  const given = Object.entries(said).filter(
    (pair): pair is [string, string | number] => pair[1] !== undefined,
  );
  const fresh: Partial<typeof said> = Object.fromEntries(
    given.filter(([field, value]) => pot.imported?.[field] !== value),
  );
  const {
    stock = pot.stock,
    pots = pot.pots,
    price = pot.price,
    bought = pot.bought,
    colour = pot.colour,
    notes,
  } = fresh;
  return {
    ...pot,
    colour,
    // To be listed is to be owned, which does not gainsay running low.
    stock: stock === 'listed' ? (pot.stock === 'low' ? 'low' : 'owned') : (stock as Stock),
    pots: pots === 1 ? undefined : pots,
    price,
    bought,
    notes: !notes || pot.notes?.includes(notes) ? pot.notes : [pot.notes, notes].filter(Boolean).join('\n'),
    imported: Object.fromEntries(given),
  };
}

/** Without `update`, the paints that are already on the rack are left as they are. */
export function importPaints(
  given: readonly PaintRow[],
  library: Records & Stamps,
  update = true,
): PaintImport {
  const [rack, potOf] = [rackOf(library), potFinder(library)];
  const rows = given.map((row): PaintImport['rows'][number] => {
    const was = rack.get(keyOf(row.written)) ?? rack.get(keyOf(row.paint));
    if (!was) return { paint: updated({ ...potOf(row.paint), imported: undefined }, row), fate: 'added' };
    const paint = update ? updated(was, row) : was;
    return { paint, was, fate: changesIn(was, paint).length > 0 ? 'changed' : 'same' };
  });
  const put = rows.flatMap(({ paint, was, fate }) =>
    fate === 'same' && same(paint.imported, was!.imported) ? [] : paint,
  );
  return { rows, change: { label: `Import ${counted(rows.length, PAINTS)}`, put, remove: [] } };
}

/** "12 paints: 9 new, 1 changed, 2 already on the rack". */
export function importInWords({ rows }: PaintImport): string {
  const fates = Object.entries({ added: 'new', changed: 'changed', same: 'already on the rack' });
  const told = fates.flatMap(([fate, words]) => {
    const count = rows.filter((row) => row.fate === fate).length;
    return count > 0 ? counted(count, [words, words]) : [];
  });
  return `${counted(rows.length, PAINTS)}: ${told.join(', ')}`;
}
