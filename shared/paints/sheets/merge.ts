import { counted } from '../../base/counted';
import { same } from '../../base/json';
import { nameOf } from '../../base/names';
import type { ConflictChoices, ShownConflict, Side } from '../../collection/sheets/reconcile';
import { CURRENCY, showDate, showMoney } from '../../collection/show';
import type { Change } from '../../records/changes';
import type { Records, Stamps } from '../../records/records';
import { readSetting } from '../../records/settings';
import type { Paint, Stock } from '../records';
import { keyOf, PAINTS, STOCK_LABELS, swatchOf } from '../swatch';
import type { PaintRow } from './read';

export interface PaintImport {
  change: Change;
  /** Each row as it will be on the rack, and what is there now. */
  rows: { paint: Paint; was?: Paint; fate: 'added' | 'changed' | 'same' | 'binned' }[];
  conflicts: ShownConflict[];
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

type Field = keyof typeof STATED;
type Value = string | number;

/** What a sheet says of stock when it has no word on it. To be listed is to be owned, which does not gainsay running low. */
const LISTED = 'listed';

function saidIn({ stock, pots, price, bought, notes, written }: PaintRow): [Field, Value][] {
  const said = { stock: stock ?? LISTED, pots, price, bought, notes, colour: written.colour };
  return Object.entries(said).filter((pair): pair is [Field, Value] => (pair[1] ?? null) !== null);
}

function agrees(pot: Paint, field: Field, value: Value | undefined): boolean {
  if (field === 'stock' && value === LISTED) return pot.stock !== 'wanted';
  return field === 'pots' ? (pot.pots ?? 1) === (value ?? 1) : (pot[field] ?? undefined) === value;
}

/**
 * A paint takes what the sheet states and did not state last time, and keeps all else. Its notes are added to. Where
 * the library has changed the value too, `ask` gives the side that stands, or nothing to be asked again next time.
 */
function updated(pot: Paint, row: PaintRow, ask: (field: Field, value: Value) => Side | undefined): Paint {
  const last = pot.imported?.[row.sheet] ?? {};
  const [paint, memory] = [{ ...pot }, { ...last }];
  for (const [field, said] of saidIn(row)) {
    if (said === last[field]) continue;
    const value = field === 'stock' && said === LISTED ? 'owned' : said;
    if (field === 'notes') {
      if (!pot.notes?.includes(String(said))) paint.notes = [pot.notes, said].filter(Boolean).join('\n');
    } else if (!agrees(pot, field, said)) {
      const side = agrees(pot, field, last[field]) ? 'sheet' : ask(field, value);
      if (!side) continue;
      if (side === 'sheet')
        Object.assign(paint, { [field]: field === 'pots' && value === 1 ? undefined : value });
    }
    memory[field] = said;
  }
  return { ...paint, imported: { ...pot.imported, [row.sheet]: memory } };
}

export function importPaints(
  given: readonly PaintRow[],
  library: Records & Stamps,
  { chosen = {}, prefer }: ConflictChoices = {},
): PaintImport {
  const pots = new Map([...library.binned('paint'), ...library.all('paint')].map((pot) => [keyOf(pot), pot]));
  const conflicts: ShownConflict[] = [];
  function shown(field: Field, value: Value | null | undefined): string {
    if (value === undefined || value === null) return field === 'pots' ? '1' : 'None';
    if (field === 'stock') return STOCK_LABELS[value as Stock];
    if (field === 'price') return showMoney(Number(value), readSetting(library, CURRENCY));
    return field === 'bought' ? showDate(String(value)) : String(value);
  }

  const rows = given.map((row): PaintImport['rows'][number] => {
    const known = [row.written, row.paint].flatMap((paint) => pots.get(keyOf(paint)) ?? []);
    const was = known.find(({ deletedAt }) => !deletedAt) ?? known[0];
    if (!was) {
      const pot: Paint = { kind: 'paint', id: library.newId(), ...swatchOf(row.paint), stock: 'owned' };
      return { paint: updated(pot, row, () => 'sheet'), fate: 'added' };
    }
    // The user took it off the rack after this sheet had put it there.
    if (was.deletedAt && was.imported?.[row.sheet]) return { paint: was, was, fate: 'binned' };
    const paint = updated(was, row, (field, value) => {
      const id = `${was.id} ${field}`;
      const side = chosen[id] ?? prefer;
      const values = { library: shown(field, was[field]), sheet: shown(field, value) };
      conflicts.push({ id, name: nameOf(was), label: STATED[field], ...values, chosen: side });
      return side;
    });
    if (was.deletedAt) return { paint: { ...paint, deletedAt: undefined }, fate: 'added' };
    return { paint, was, fate: changesIn(was, paint).length > 0 ? 'changed' : 'same' };
  });
  const put = rows.flatMap(({ paint, was, fate }) =>
    was && fate !== 'changed' && same(paint.imported, was.imported) ? [] : paint,
  );
  return { rows, conflicts, change: { label: `Import ${counted(rows.length, PAINTS)}`, put, remove: [] } };
}

/** "12 paints: 9 new, 1 changed, 2 already on the rack". */
export function importInWords({ rows }: PaintImport): string {
  const fates = Object.entries({
    added: 'new',
    changed: 'changed',
    same: 'already on the rack',
    binned: 'left in the bin',
  });
  const told = fates.flatMap(([fate, words]) => {
    const count = rows.filter((row) => row.fate === fate).length;
    return count > 0 ? counted(count, [words, words]) : [];
  });
  return `${counted(rows.length, PAINTS)}: ${told.join(', ')}`;
}
