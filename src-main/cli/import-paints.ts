import { importInWords, importPaints } from '#shared/paints/sheets/merge';
import { withDates, type PaintSheet } from '#shared/paints/sheets/read';
import { STOCK_LABELS } from '#shared/paints/swatch';
import type { Importer, ImportFlags } from './import';
import { undecided } from './import-conflicts';
import { table } from './table';

export function paintsImporter(sheet: PaintSheet, { prefer, dates }: ImportFlags): Importer {
  const { rows, warnings } = withDates(sheet, dates);
  return (library) => {
    const done = importPaints(rows, library, { prefer });
    const paints = done.rows.map(({ paint: { name, brand, range, code, colour, stock, pots = 1 } }) => ({
      name,
      brand,
      colour,
      range,
      code,
      stock,
      pots,
    }));
    const lines = paints.map((it) => [
      it.name,
      it.brand,
      it.range,
      it.colour ?? '',
      STOCK_LABELS[it.stock],
      it.pots,
    ]);
    return {
      change: done.change,
      json: { kind: 'paints', warnings: [...warnings, ...undecided(done.conflicts)], paints },
      text: () =>
        `${table([['Paint', 'Brand', 'Range', 'Colour', 'Stock', 'Pots'], ...lines])}\n\n${importInWords(done)}.`,
    };
  };
}
