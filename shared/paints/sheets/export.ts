import type { CsvRows } from '../../files/sheets/write-csv';
import { FINISH_LABELS } from '../finish';
import type { Paint } from '../records';
import { STOCK_LABELS } from '../swatch';

/** Under headings that the importer knows, so that all of it comes back. */
export function rackAsRows(paints: readonly Paint[]): CsvRows {
  return [
    ['Paint', 'Brand', 'Range', 'Code', 'Hex', 'Kind of paint', 'Status', 'Pots', 'Price', 'Bought', 'Notes'],
    ...paints.map((paint) => [
      paint.name,
      paint.brand,
      paint.range,
      paint.code,
      paint.colour ?? '',
      paint.finish ? FINISH_LABELS[paint.finish] : '',
      STOCK_LABELS[paint.stock],
      paint.pots ?? 1,
      paint.price ?? '',
      paint.bought ?? '',
      paint.notes ?? '',
    ]),
  ];
}
