import { commonest } from './delimited';

/** Splits one line of a table that was laid out for reading. */
export type Splitter = (line: string) => string[];

const RULED_LINE = /^[\s|:+]*[-=─]{2}[-=─\s|:+]*$|^\|[-:| ]+$|^\s*```\w*\s*$/;
const NUMBER = /^[-+]?\d+[+"]?$/;

/** A line that only draws: `|---|---|`, `=====`, a code fence. */
export function isRuledLine(line: string): boolean {
  return line.length < 2000 && RULED_LINE.test(line);
}

export function isMarkdown(lines: readonly string[]): boolean {
  const ruled = lines.some((line) => line.includes('|') && isRuledLine(line));
  return ruled || lines.filter((line) => /^\s*\|.*\|\s*$/.test(line)).length > lines.length / 2;
}

/** A cell loses its emphasis and its links, as it does on the page. */
export const splitMarkdown: Splitter = (line) =>
  line
    .trim()
    .replace(/^\|/, '')
    .split(/(?<!\\)\|/)
    .map((cell) =>
      cell
        .trim()
        .replace(/(?<![\w\\*])(\*{1,3}|_{1,3}|`)(?=[^\s*_])(.{1,200}?)(?<![\s\\])\1(?![\w*])/g, '$2')
        .replace(/\[([^\]]{1,200})\]\([^)]{0,2000}\)/g, '$1')
        .replace(/<br ?\/?>/g, '\n')
        .replace(/\\([|*_])/g, '$1'),
    );

/** Columns lined up with spaces. A row with a gap in it has its cells put under the nearest headings. */
export function alignedSplitter(lines: readonly string[]): Splitter | null {
  const cellsOf = (line: string): RegExpExecArray[] => [...line.matchAll(/\S+(?:[ \xa0]\S+)*/g)];
  const split = lines.map(cellsOf).filter((cells) => cells.length > 1);
  if (split.length <= lines.length / 2) return null;
  const width = Math.max(...split.map((cells) => cells.length));
  const starts = split.find((cells) => cells.length === width)!.map((cell) => cell.index);
  return (line) => {
    const found = cellsOf(line);
    const cells: string[] = [];
    found.forEach((cell, index) => {
      const gaps = starts.map((start) => Math.abs(start - cell.index));
      const latest = width - found.length + index;
      cells[Math.max(cells.length, Math.min(gaps.indexOf(Math.min(...gaps)), latest))] = cell[0];
    });
    return Array.from(cells, (cell) => cell ?? '');
  };
}

/** A blog turns tabs into single spaces: a name, a run of stats, and then any words. */
export function statLineSplitter(lines: readonly string[]): Splitter | null {
  const wordsOf = (line: string): string[] => line.trim().split(/\s+/);
  const runs = lines.map((line) => longestRun(wordsOf(line)).length).filter((length) => length >= 3);
  if (runs.length < lines.length / 3) return null;
  const [stats] = commonest(runs);
  return (line) => {
    const words = wordsOf(line);
    const run = longestRun(words);
    if (run.length < 2 && words.length <= stats) return [line];
    // A name may end in a number, so the stats are the last of the run. A header has no run.
    const start = run.length < 2 ? 1 : Math.max(1, run.end - Math.min(stats, run.length));
    const end = start + stats;
    return [words.slice(0, start).join(' '), ...words.slice(start, end), words.slice(end).join(' ')];
  };
}

function longestRun(words: readonly string[]): { length: number; end: number } {
  let best = { length: 0, end: 0 };
  let length = 0;
  words.forEach((word, index) => {
    length = NUMBER.test(word) ? length + 1 : 0;
    if (length > best.length) best = { length, end: index + 1 };
  });
  return best;
}
