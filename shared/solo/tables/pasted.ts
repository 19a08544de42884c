import { counted } from '../../base/counted';
import { InputError } from '../../base/input-error';
import { showNumber } from '../../base/locale';
import { delimitedRows } from '../../files/sheets/delimited';
import { isMarkdown, isRuledLine, splitMarkdown } from '../../files/sheets/pasted';
import { MOST, type Card, type Table } from '../records';
import { isDice } from '../throws';
import { diceFor } from './guess-dice';
import { leadingRolls, readRolls } from './rolls';

const MOST_CHARACTERS = 500_000;
const BULLET = /^[-*•–—·]\s+(?=\S)/;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const ROLL_HEADING = /^(?:dice|die|rolls?|score|total|throw|#|no\.?)(?: roll| score)?$/i;

function within(count: number, most: number, noun: readonly [string, string]): void {
  if (count > most)
    throw new InputError(`That has ${counted(count, noun)}, and the most is ${showNumber(most)}.`);
}

/** The lines of what was pasted, each cut into cells if it came from a sheet or from Markdown. */
function cellsIn(pasted: string): string[][] {
  within(pasted.length, MOST_CHARACTERS, ['character', 'characters']);
  const text = pasted.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const lines = text.split('\n').filter((line) => line.trim());
  const rows = text.includes('\t')
    ? [...delimitedRows(text, '\t')].map(({ cells }) => cells.map(String))
    : isMarkdown(lines) || lines.filter((line) => line.includes('|')).length > lines.length / 2
      ? lines.filter((line) => !isRuledLine(line)).map(splitMarkdown)
      : lines.map((line) => [line]);
  const tidy = rows
    .filter((cells) => !isRuledLine(cells.join('\t')))
    .map((cells) => cells.map((cell) => cell.replace(/\s+/g, ' ').trim()));
  const used = new Set(tidy.flatMap((cells) => [...cells.keys()].filter((at) => cells[at])));
  const kept = tidy
    .map((cells) => cells.filter((_, at) => used.has(at)))
    .filter((cells) => cells.some(Boolean));
  const longest = kept.flat().reduce((most, cell) => Math.max(most, cell.length), 0);
  within(longest, MOST.text, ['character in one place', 'characters in one place']);
  return kept;
}

/** A spreadsheet makes a date of `1-3`. Whichever number it took for the month, the lower comes first. */
function undated(cell: string): string {
  const [, day = '', month = ''] =
    /^(\d{1,2})[-. ]+([a-z]{3})[a-z]*\.?(?:[- ]\d{2,4})?$/i.exec(cell) ??
    /^([a-z]{3})[a-z]*[-. ]+(\d{1,2})$/i.exec(cell) ??
    /^(\d{1,2})[/.](\d{1,2})[/.]\d{4}$/.exec(cell) ??
    /^\d{4}-(\d\d)-(\d\d)$/.exec(cell) ??
    [];
  const ends = [day, month].map((part) => Number(part) || MONTHS.indexOf(part.toLowerCase()) + 1);
  return ends.includes(0) ? cell : `${Math.min(...ends)}-${Math.max(...ends)}`;
}

interface Line {
  /** Empty if it has none. */
  roll: string;
  cells: string[];
  /** All of it, for when its number turns out to be part of its text. */
  whole: string[];
  /** Only a space follows the number, as in "3 wolves". */
  isBare: boolean;
}

function lineOf(whole: string[]): Line {
  const [first = '', ...rest] = whole;
  const roll = undated(first);
  if (readRolls(roll)) return { roll: roll.replace(/[.:)]$/, ''), cells: rest, whole, isBare: false };
  const line = first.replace(/^[*•·]\s*|^-\s+|^["(](?=\d)/, '');
  const { end } = leadingRolls(line);
  const [, mark, text] = /^"?\s*([.:;,)=|]+|[-–—]+>?(?=\s|\p{L}))?\s*(.*)$/u.exec(line.slice(end))!;
  if (end === 0 || !text) return { roll: '', cells: whole, whole, isBare: false };
  const cells = [text.replace(/^"(.*)"$/, (_, inner: string) => inner.replaceAll('""', '"')), ...rest];
  const found = line.slice(0, end);
  return { roll: found, cells, whole, isBare: !mark && /^\d+$/.test(found) };
}

function isNumbered(lines: readonly Line[]): boolean {
  const numbered = lines.filter(({ roll }) => roll);
  const first = lines.indexOf(numbered[0]!);
  if (first < 0 || first > 3) return false;
  if (numbered.filter(({ isBare }) => !isBare).length > 1) return true;
  const numbers = numbered.map(({ roll }) => readRolls(roll)?.[0]!.from || 10);
  const steps = numbers.slice(1).map((number, at) => Math.sign(number - numbers[at]!));
  const inOrder =
    Math.abs(steps.reduce((sum, step) => sum + step, 0)) >= steps.length - Number(steps.length > 3);
  const isMost = numbered.length * 2 > lines.length - first && numbered.length * 2 >= lines.length;
  const isRun = inOrder && (numbers.length > 4 || (numbers.length > 1 && numbers.includes(1)));
  return isMost && (isRun || numbered.some(({ isBare }) => !isBare));
}

/** The dice, the name and the columns, from the lines above the first row: `Weather (2D6)`, `D66 | Event`. */
function headingOf(lines: readonly string[][]): Pick<Table, 'name' | 'dice' | 'columns'> {
  const heading = { name: '', dice: '', columns: [] as string[] };
  for (const cells of lines) {
    const [first = '', ...rest] = cells;
    const dice = /(?<![\p{L}\d])\d*d(?:\d+|%)(?:[+−-]\d+)?(?![\p{L}\d])/iu.exec(first)?.[0] ?? '';
    if (isDice(dice)) heading.dice = dice.toUpperCase();
    const words = first
      .replace(dice, '')
      .replace(/\(\s*(?:roll\s*)?\)|^\s*(?:dice |die )?roll\b(?: a| on)?(?: for)?/gi, '')
      .replace(/^[\s#:,;–-]+|[\s:,;–-]+$/g, '');
    if (rest.some(Boolean)) heading.columns = rest;
    else if (!ROLL_HEADING.test(words) && !/^results?$/i.test(words)) heading.name ||= words;
  }
  return heading;
}

/** Where only a later column is headed by dice, the rolls are there. */
function rollsFirst(rows: string[][]): string[][] {
  const at = rows[0]?.findIndex((cell) => /^\d*d(?:\d+|%)$/i.test(cell) || ROLL_HEADING.test(cell)) ?? -1;
  const areRolls = (column: number): boolean =>
    rows.slice(1).every((cells) => readRolls(undated(cells[column] ?? '')));
  return at > 0 && areRolls(at) && !areRolls(0)
    ? rows.map((cells) => [cells[at]!, ...cells.toSpliced(at, 1)])
    : rows;
}

/** A table as people write one. Rows with no numbers are equally likely. */
export function readPastedTable(text: string, newId: () => string): Omit<Table, 'id'> {
  const lines = rollsFirst(cellsIn(text)).map(lineOf);
  const numbered = isNumbered(lines);
  const isTitle = ([first = '', ...rest]: string[]): boolean => /:$|^#+ /.test(first) && !rest.some(Boolean);
  const start = numbered
    ? lines.findIndex(({ roll }) => roll)
    : Number(lines.length > 1 && isTitle(lines[0]!.whole));
  const heading = headingOf(lines.slice(0, start).map(({ whole }) => whole));

  const read: { roll: string; cells: string[] }[] = [];
  for (const { roll, cells, whole } of lines.slice(start)) {
    if (!numbered)
      read.push({ roll: String(read.length + 1), cells: whole.with(0, whole[0]!.replace(BULLET, '')) });
    else if (roll) read.push({ roll, cells });
    // A line that was wrapped on the page belongs to the row above. A sheet's row is its own, and is named as unread.
    else if (whole.length === 1)
      read.at(-1)!.cells.push(`${read.at(-1)!.cells.pop() ?? ''} ${whole[0]}`.trim());
    else read.push({ roll: whole[0]!, cells: whole.slice(1) });
  }
  within(read.length, MOST.rows, ['row', 'rows']);
  for (const { roll, cells } of read) {
    within(roll.length, MOST.name, ['character in a roll', 'characters in a roll']);
    for (const cell of cells)
      within(cell.length, MOST.text, ['character in one row', 'characters in one row']);
  }
  const width = read.reduce((most, { cells }) => Math.max(most, cells.length), 1);
  within(width, MOST.columns, ['column', 'columns']);
  // On a ten-sided die, the 0 that comes last is the ten.
  const last = read.at(-1);
  if (last?.roll === '0' && read.length > 1 && readRolls(read.at(-2)!.roll)?.at(-1)!.to === 9)
    last.roll = '10';

  const short = (name = ''): string => name.slice(0, MOST.name);
  const ownHeading = width === 1 && !/^(?:results?|outcome|effect)$/i.test(heading.columns[0] ?? '');
  return {
    name: short(heading.name || (ownHeading ? heading.columns[0] : '')),
    dice: (numbered && heading.dice) || diceFor(read.flatMap(({ roll }) => readRolls(roll) ?? [])),
    columns: width > 1 ? Array.from({ length: width }, (_, at) => short(heading.columns[at])) : [],
    rows: read.map(({ roll, cells }) => ({
      id: newId(),
      roll,
      cells: Array.from({ length: width }, (_, at) => cells[at] ?? ''),
    })),
  };
}

const COPIES = /^(?:(\d{1,4}) ?[x×]|[x×] ?(\d{1,4})|(\d{1,4}))$/i;
const CARD_HEADING =
  /^(?:name|card|title|text|effect|description|copies|count|qty|quantity|number|no\.?|#|)$/i;

/** Cards, one a line: `2x Fog: Nothing is seen beyond 12 inches`, or a sheet's columns of name, text and copies. */
export function readPastedCards(text: string, newId: () => string): Card[] {
  const all = cellsIn(text);
  const hasHeading = all.length > 1 && all[0]!.every((cell) => CARD_HEADING.test(cell));
  const lines = all.slice(Number(hasHeading));
  within(lines.length, MOST.cards, ['card', 'cards']);
  // A column that counts up from 1 numbers the cards, and is no count of copies.
  const isSerial =
    lines.length > 2 && lines.every((cells, at) => cells.length > 1 && cells[0] === String(at + 1));
  return lines
    .map((line) => {
      const cells = line.length > 1 ? line.slice(Number(isSerial)) : cardCells(line[0]!);
      const count = cells.length > 1 ? cells.find((cell) => COPIES.test(cell)) : undefined;
      const copies = count ? Number(/\d+/.exec(count)![0]) : 1;
      within(copies, MOST.copies, ['copy of one card', 'copies of one card']);
      const words = cells.filter((cell) => cell && cell !== count);
      const name = (words[0] ?? '').length <= MOST.name ? (words.shift() ?? '') : '';
      const said = words.join(' ');
      within(said.length, MOST.text, ['character on one card', 'characters on one card']);
      return {
        id: newId(),
        name,
        text: said,
        copies,
        shuffles: /\breshuffle\b|\bshuffle the deck\b/i.test(line.join(' ')),
      };
    })
    .filter(({ copies }) => copies > 0);
}

function cardCells(line: string): string[] {
  const plain = line.replace(BULLET, '').replace(/^\d+[.)] /, '');
  const [, before = '', rest = ''] = /^(\d{1,4} ?[x×](?= ))? ?(.*)$/i.exec(plain)!;
  const [, name = rest, text = ''] = /^(.{1,80}?)(?:: | [-–—] )(.*)$/.exec(rest) ?? [];
  const [, bare = name, after = ''] = /^(.*?) \(?([x×] ?\d{1,4})\)?$/i.exec(name) ?? [];
  return [bare, text, before || after];
}
