import type { Row, Table } from '../records';
import { chancesFor } from '../throws';
import { covers, readRolls, type Span } from './rolls';

const spansOf = ({ roll }: Row): Span[] => readRolls(roll) ?? [];

/**
 * The first row that has this total. One that the dice cannot give, and that only a modifier led to, takes the nearest
 * row.
 */
export function rowFor({ dice, rows }: Table, total: number): Row | undefined {
  const read = rows.map((row) => ({ row, spans: spansOf(row) })).filter(({ spans }) => spans.length > 0);
  const found = read.find(({ spans }) => covers(spans, total));
  if (found || chancesFor(dice).has(total)) return found?.row;
  const gap = (spans: Span[]): number =>
    Math.min(...spans.map(({ from, to }) => Math.max(from - total, total - to)));
  return read.sort((a, b) => gap(a.spans) - gap(b.spans))[0]?.row;
}

/** What a row says in one column, where an empty cell is as the first, or else in all of them. */
export function textOf({ columns }: Table, { cells }: Row, column?: number): string {
  if (column !== undefined) return cells[column]?.trim() || (cells[0] ?? '');
  const filled = cells.map((cell, at) => ({ cell, head: columns[at] })).filter(({ cell }) => cell.trim());
  if (filled.length === 1) return filled[0]!.cell;
  return filled.map(({ cell, head }) => (head?.trim() ? `${head}: ${cell}` : cell)).join(' · ');
}

/** For each total that the dice can give, in ascending order, the places of the rows that have it. */
export function claimsOn({ dice, rows }: Table): { total: number; chance: number; rows: number[] }[] {
  const spans = rows.map(spansOf);
  return [...chancesFor(dice)].map(([total, chance]) => ({
    total,
    chance,
    rows: [...spans.keys()].filter((at) => covers(spans[at]!, total)),
  }));
}

/** Each row's chance, with no modifier. */
export function rowChances(table: Table): number[] {
  const chances = table.rows.map(() => 0);
  for (const { chance, rows } of claimsOn(table)) if (rows.length > 0) chances[rows[0]!]! += chance;
  return chances;
}
