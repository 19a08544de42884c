import { guardFormula } from './formulas';

type CsvValue = string | number | null | undefined;
export type CsvRows = readonly (readonly CsvValue[])[];

function cell(value: CsvValue): string {
  const text = typeof value === 'string' ? guardFormula(value) : String(value ?? '');
  return /[",;|\t\r\n]|^\s/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Text stays text in a spreadsheet. It starts with a byte-order mark, without which Excel misreads UTF-8. */
export function writeCsv(rows: CsvRows): string {
  return `\ufeff${rows.map((row) => `${row.map(cell).join(',')}\r\n`).join('')}`;
}
