import type { Move } from '../entry';

/** Tags and history as the text of one cell. Both directions are here, so that they stay in step. */

const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`;
const unquoted = (text: string): string =>
  /^".*"$/s.test(text) ? text.slice(1, -1).replaceAll('""', '"') : text;

export function showTags(tags: readonly string[]): string {
  return tags.map((tag) => (/[,;|"\n]/.test(tag) ? quoted(tag) : tag)).join(', ');
}

export function readTags(cell: string): string[] {
  const tags = cell.match(/"(?:[^"]|"")*"(?= *(?:[,;|\n]|$))|[^,;|\s][^,;|\n]*/g) ?? [];
  return [...new Set(tags.map((tag) => unquoted(tag.trim())))];
}

/** A line for each move: `2024-03-01: 8 Primed → Painted`. */
export function showMoves(moves: readonly Move[], nameOf: (stageId: string) => string): string {
  const name = (id: string): string => (/[→"]/.test(nameOf(id)) ? quoted(nameOf(id)) : nameOf(id));
  return moves
    .map(({ on, count, from, to }) => `${on}: ${count} ${from ? `${name(from)} ` : ''}→ ${name(to)}`)
    .join('\n');
}

const STAGE = '("(?:[^"]|"")*"|[^→"]+)';
const MOVE = new RegExp(`^(\\d{4}(?:-\\d\\d){0,2}): ([1-9]\\d{0,6}) (?:${STAGE} )?→ ${STAGE}$`);

export function readMoves(cell: string, idOf: (stageName: string) => string): Move[] | null {
  const lines = cell.split('\n').map((line) => MOVE.exec(line));
  if (!lines.every((line) => line !== null)) return null;
  return lines.map(([, on, count, from, to]) => ({
    on: on!,
    from: from ? idOf(unquoted(from)) : null,
    to: idOf(unquoted(to!)),
    count: Number(count),
  }));
}
