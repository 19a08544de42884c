import { InputError } from '../../base/input-error';
import { LIMITS, REMEDIES, tooMany } from '../limits';
import { isCommentText } from './layout';
import type { Row } from './sheet';

/**
 * The rows of CSV whose lines end in `\n`. No library reads the quotes that people type: papaparse joins the rows
 * after `"Mad" Jack,1` into one cell, and csv-parse with `relax_quotes` silently does so with `"Pike,2\n"Shot",3`.
 */
export function* delimitedRows(text: string, separator: string): Generator<Row> {
  let [at, line] = [0, 1];
  while (at < text.length) {
    const row: Row = { line, cells: [] };
    do {
      let end = at;
      while (text[end] === ' ') end++;
      const quoted = text[end] === '"' ? quotedCell(text, end, separator) : null;
      if (quoted && quoted !== 'open') {
        row.cells.push(quoted.cell);
        if (quoted.cell.includes('\n')) line += quoted.cell.split('\n').length - 1;
        end = quoted.end;
      } else if (quoted && !isCommentText(row.cells[0] ?? '')) {
        throw new InputError(
          `Line ${line} opens a quotation mark that is never closed. Close it or remove it.`,
        );
      } else {
        while (end < text.length && text[end] !== separator && text[end] !== '\n') end++;
        row.cells.push(text.slice(at, end));
      }
      if (row.cells.length > 20 * LIMITS.columns) throw tooMany('columns', LIMITS.columns, REMEDIES.columns);
      at = end + 1;
    } while (text[at - 1] === separator);
    line++;
    yield row;
  }
}

/** Null when the quotes are part of the cell's text. */
function quotedCell(
  text: string,
  open: number,
  separator: string,
): { cell: string; end: number } | 'open' | null {
  let close = text.indexOf('"', open + 1);
  while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
  if (close < 0) return 'open';
  const inside = text.slice(open + 1, close);
  // `replaceAll` would keep every piece, at thirty bytes each. A cell that is too long is refused later.
  const escaped = inside.includes('""') && inside.length <= 2 * LIMITS.cellCharacters;
  const cell = escaped ? inside.split('""').join('"') : inside;
  let end = close + 1;
  while (text[end] === ' ') end++;
  if (end >= text.length || text[end] === separator || text[end] === '\n') return { cell, end };
  return cell.includes('\n') ? 'open' : null;
}

/** How likely each is to be a separator, when it is as regular as another. */
const SEPARATORS = { '\t': 2, ';': 1.25, '|': 1.1, ',': 1 };

/**
 * The separator that is on most lines, and most regularly. It is `prose` when it could be mere punctuation,
 * because a space mostly follows it.
 */
export function findSeparator(sample: string): { separator: string; prose: boolean; share: number } | null {
  const lines = sample
    .replace(/(^|[\t;,|]) *"(?:[^"]|"")*" *(?=$|[\t;,|])/gm, '$1x')
    .split('\n')
    .filter((line) => line.trim() && !isCommentText(line.trim()));
  const scored = Object.entries(SEPARATORS).flatMap(([separator, weight]) => {
    const split = lines.map((line) => line.split(separator).slice(1)).filter((rest) => rest.length > 0);
    if (split.length === 0) return [];
    const [usual, times] = commonest(split.map((rest) => rest.length));
    const cells = split.flat();
    const prose =
      ',;'.includes(separator) && cells.filter((cell) => cell[0] === ' ').length > cells.length / 2;
    const score = (split.length + times) * Math.sqrt(usual) * weight * (prose ? 0.6 : 1);
    return [{ separator, prose, share: split.length / lines.length, score }];
  });
  return scored.sort((a, b) => b.score - a.score)[0] ?? null;
}

/** The value that comes most often, and how often. */
export function commonest(values: readonly number[]): [value: number, times: number] {
  const times = new Map<number, number>();
  for (const value of values) times.set(value, (times.get(value) ?? 0) + 1);
  return [...times].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [0, 0];
}
