import type { DecimalMark } from '../../base/locale';
import { readCount, readNumber } from '../../base/numbers';
import { readTick } from '../../files/sheets/ticks';

/** How many figures have reached a stage: a number, perhaps `of` so many, or a share from 0 to 1. */
export type Progress = { count: number; of?: number } | { share: number };

/** `12`, `24/36`, `40%`, `0.4` or a tick; null for anything else. */
export function readProgress(cell: string, decimal: DecimalMark | null): Progress | null {
  const count = readCount(cell, decimal);
  if (count !== null) return { count };
  const ticked = /^all$/i.test(cell) || (/^none$/i.test(cell) ? false : readTick(cell));
  if (ticked !== null) return { share: Number(ticked) };
  const [, part = '', whole = ''] = /^'?([\d.,]+) ?(?:\/|(?:out )?of) ?([\d.,]+)$/i.exec(cell) ?? [];
  const [done, of] = [readCount(part, decimal), readCount(whole, decimal)];
  if (done !== null && of !== null) return { count: done, of };
  const percent = cell.endsWith('%');
  const value = readNumber(percent ? cell.slice(0, -1).trim() : cell, cell.includes(',') ? ',' : '.');
  const share = value === null ? Infinity : percent ? value / 100 : value;
  return share <= 1 ? { share } : null;
}
