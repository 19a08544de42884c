import writeXlsxFile from 'write-excel-file/universal';
import { writeCsv } from '../../files/sheets/write-csv';
import { OWNERSHIP_LABELS, quantityOf, TEXT_FIELDS, TEXT_LABELS, type Entry } from '../entry';
import type { Stage } from '../stages';
import { showMoves, showTags } from './cell-lists';
import { checkOf } from './export-check';
import { ROLE_LABELS } from './roles';
import { portableCells } from './versions';

type Value = string | number | undefined;

/** A header, and a row for each entry. Every stage has a column, so that its name and its place come back. */
function gridOf(entries: readonly Entry[], stages: readonly Stage[], currency: string): Value[][] {
  const names = new Map(stages.map(({ id, name }) => [id, name]));
  const cellsOf = portableCells(stages);
  const own = new Set(entries.flatMap(({ fields }) => Object.keys(fields ?? {})));
  const columns: [heading: string, value: (entry: Entry) => Value][] = [
    ['Name', (entry) => entry.name],
    ['Quantity', quantityOf],
    ['Ownership', (entry) => OWNERSHIP_LABELS[entry.ownership]],
  ];
  for (const { id, name, painted } of stages)
    columns.push([`Stage: ${name} (${painted ? '' : 'not '}painted)`, (entry) => entry.counts[id]]);
  for (const field of TEXT_FIELDS) columns.push([TEXT_LABELS[field], (entry) => entry[field]]);
  columns.push(
    [currency ? `Price (${currency})` : 'Price', (entry) => entry.price],
    ['Bought', (entry) => entry.bought],
    ['Tags', (entry) => showTags(entry.tags ?? [])],
  );
  for (const name of own)
    columns.push([
      `Field: ${name}`,
      ({ fields = {} }) => (Object.hasOwn(fields, name) ? fields[name] : undefined),
    ]);
  columns.push(
    ['Painting history', (entry) => showMoves(entry.moves ?? [], (id) => names.get(id) ?? id)],
    [ROLE_LABELS.id, (entry) => entry.id],
    [ROLE_LABELS.check, (entry) => checkOf(cellsOf(entry))],
  );
  return [
    columns.map(([heading]) => heading),
    ...entries.map((entry) => columns.map(([, value]) => value(entry))),
  ];
}

export function exportCsv(entries: readonly Entry[], stages: readonly Stage[], currency: string): Uint8Array {
  return new TextEncoder().encode(writeCsv(gridOf(entries, stages, currency)));
}

/** Text is written as text cells, which a spreadsheet never runs. */
export async function exportXlsx(
  entries: readonly Entry[],
  stages: readonly Stage[],
  currency: string,
): Promise<Uint8Array> {
  const [header = [], ...rows] = gridOf(entries, stages, currency).map((row) => row.map(asXlsxValue));
  const file = writeXlsxFile([header.map((value) => ({ value, fontWeight: 'bold' as const })), ...rows], {
    sheet: 'Collection',
    stickyRowsCount: 1,
    columns: header.map((heading, at) => ({
      width: at === 0 ? 32 : Math.max(12, String(heading).length + 2),
    })),
  });
  return new Uint8Array(await (await file.toBlob()).arrayBuffer());
}

/** XLSX reads `_x0041_` as a character's code, unless its first underscore is itself written so. */
function asXlsxValue(value: Value): Value {
  return typeof value === 'string' ? value.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_') || undefined : value;
}
