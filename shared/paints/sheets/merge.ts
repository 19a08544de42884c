import { counted } from '../../base/counted';
import { same } from '../../base/json';
import { nameOf } from '../../base/names';
import type { ConflictChoices, ShownConflict, Side } from '../../collection/sheets/reconcile';
import { CURRENCY, showDate, showMoney } from '../../collection/show';
import type { Change } from '../../records/changes';
import type { Records, Stamps } from '../../records/records';
import { readSetting } from '../../records/settings';
import { withPaintReplaced } from '../recipes';
import type { Paint, Stock } from '../records';
import { keyOf, PAINTS, STOCK_LABELS, swatchOf } from '../swatch';
import { identityIn, LISTED, recall, valuesIn, type Said } from './memory';
import type { PaintRow } from './read';

export interface PaintImport {
  change: Change;
  /** Each row as it will be on the rack, and what is there now. */
  rows: { paint: Paint; was?: Paint; fate: 'added' | 'changed' | 'same' | 'binned' }[];
  conflicts: ShownConflict[];
}

const STATED = {
  name: 'name',
  brand: 'brand',
  range: 'range',
  code: 'code',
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
type Ask = (field: Field, value: Value) => Side | undefined;

function agrees(pot: Paint, field: Field, value: Value | undefined): boolean {
  if (field === 'stock' && value === LISTED) return pot.stock !== 'wanted';
  return field === 'pots' ? (pot.pots ?? 1) === (value ?? 1) : (pot[field] ?? undefined) === value;
}

/** A paint of the user's own follows its row to a new name. It gives nothing while that is undecided. */
function renamed(pot: Paint, row: PaintRow, last: Said, ask: Ask): Paint | undefined {
  const { name, brand, range, code, colour } = row.paint;
  const isAsBefore = Object.entries(identityIn(row)).every(([key, value]) => last[key] === value);
  const isAgreed = [row.paint, row.written].some((paint) => keyOf(paint) === keyOf(pot));
  if (isAsBefore || isAgreed) return pot;
  // A paint of the list keeps the list's name, whatever its row is now called.
  if (last.listed) return undefined;
  const side = pot.name === last.name ? 'sheet' : ask('name', name);
  if (side !== 'sheet') return side && pot;
  return { ...pot, name, brand, range, code, colour: pot.colour ?? colour };
}

/**
 * A paint takes what the sheet states and did not state last time, and keeps all else. Its notes are added to. Where
 * the library has changed the value too, `ask` gives the side that stands, or nothing to be asked again next time.
 */
function updated(pot: Paint, row: PaintRow, sheet: string, ask: Ask): Paint {
  const last = pot.imported?.[sheet] ?? {};
  const named = renamed(pot, row, last, ask);
  const [paint, memory] = [{ ...(named ?? pot) }, { ...last, ...(named && identityIn(row)) }];
  for (const [field, said] of Object.entries(valuesIn(row)) as [Field, Value][]) {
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
  return { ...paint, imported: { ...pot.imported, [sheet]: memory } };
}

export function importPaints(
  given: readonly PaintRow[],
  library: Records & Stamps,
  { chosen = {}, prefer }: ConflictChoices = {},
): PaintImport {
  const pots = new Map([...library.binned('paint'), ...library.all('paint')].map((pot) => [keyOf(pot), pot]));
  const recalled = recall(given, [...library.all('paint'), ...library.binned('paint')]);
  const potsFor = (row: PaintRow): Paint[] =>
    [row.written, row.paint].flatMap((paint) => pots.get(keyOf(paint)) ?? []);
  const named = new Set(given.flatMap(potsFor));
  const conflicts: ShownConflict[] = [];
  function shown(field: Field, value: Value | null | undefined): string {
    if (value === undefined || value === null) return field === 'pots' ? '1' : 'None';
    if (field === 'stock') return STOCK_LABELS[value as Stock];
    if (field === 'price') return showMoney(Number(value), readSetting(library, CURRENCY));
    return field === 'bought' ? showDate(String(value)) : String(value);
  }

  const rows = given.map((row): PaintImport['rows'][number] => {
    const { sheet, pot: former } = recalled.get(row)!;
    const known = [...potsFor(row), ...(former && !named.has(former) ? [former] : [])];
    const was = known.find(({ deletedAt }) => !deletedAt) ?? known[0];
    if (!was) {
      const pot: Paint = { kind: 'paint', id: library.newId(), ...swatchOf(row.paint), stock: 'owned' };
      return { paint: updated(pot, row, sheet, () => 'sheet'), fate: 'added' };
    }
    // The user took it off the rack after this sheet had put it there.
    if (was.deletedAt && was.imported?.[sheet]) return { paint: was, was, fate: 'binned' };
    const paint = updated(was, row, sheet, (field, value) => {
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
  const renames = rows.filter(({ paint, was }) => was && keyOf(was) !== keyOf(paint));
  const recipes = [...library.all('recipe'), ...library.binned('recipe')].flatMap((recipe) => {
    const now = renames.reduce(
      (each, { was, paint }) => withPaintReplaced(each, was!, swatchOf(paint)),
      recipe,
    );
    return now === recipe ? [] : now;
  });
  const label = `Import ${counted(rows.length, PAINTS)}`;
  return { rows, conflicts, change: { label, put: [...put, ...recipes], remove: [] } };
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
