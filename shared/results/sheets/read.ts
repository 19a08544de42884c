import { counted } from '../../base/counted';
import { groupsOf } from '../../base/groups';
import type { DateOrder } from '../../base/locale';
import { readAsThousands, settleDecimal } from '../../base/numbers';
import { quote, some } from '../../base/words';
import { orderShown, readDate, settleOrder, type UnclearDate } from '../../files/sheets/dates';
import { isComment, repeatsHeader, totalLabel } from '../../files/sheets/layout';
import { place, type Row } from '../../files/sheets/sheet';
import { playerKey } from '../../players/players';
import type { Account } from '../records';
import type { ResultSheets, ResultsTable } from './recognise';
import { ONE_SIDED, readRow } from './row';

export interface ResultChoices {
  dates?: DateOrder;
  /** Whose games they are, in a sheet that names only the opponents. */
  player?: string;
}

export interface Reading {
  games: Account[];
  warnings: string[];
  /** The first date that could be either of two days, where no other date shows which. */
  unclearDate?: UnclearDate & { where: string };
  /** A sheet names only the opponents. */
  needsPlayer: boolean;
}

const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]? +/i;
const YEARLESS =
  /^(\d\d?([/.-])\d\d?\.?|\d\d?(st|nd|rd|th)?[ -](of )?\p{L}{3,9}|\p{L}{3,9} \d\d?(st|nd|rd|th)?)$/iu;
const DITTO = /^(["”〃]|''|ditto|same)$/i;
const YEAR = /\b(19|20)\d\d\b/;

/** Each row's date as it is written, with a year if it has none and the rows above it or the tab's name give one. */
function dateCells({ sheet, header, columns }: ResultsTable): string[] {
  let year = YEAR.exec(sheet.name)?.[0];
  let month = 0;
  return sheet.rows.map(({ cells }, index) => {
    const filled = cells.filter(Boolean);
    // A date on a line of its own heads that night's games.
    const alone = filled.length === 1 && index > header;
    const cell = (alone ? filled[0]! : (cells[columns.game.date!] ?? '')).slice(0, 100).replace(WEEKDAY, '');
    const [found, , mark = ' '] = YEARLESS.exec(cell) ?? [];
    if (found && year) {
      const inYear = (): string => `${cell.replace(/\.$/, '')}${mark}${year}`;
      const before = month;
      month = orderShown(inYear()) === 'either' ? 0 : Number(readDate(inYear(), 'dmy')?.slice(5, 7));
      // A winter's league runs on into the next year, and a sheet may have its latest game first.
      if (before && month && Math.abs(before - month) > 8)
        year = String(Number(year) + Math.sign(before - month));
      return inYear();
    }
    if (cell) month = orderShown(cell) === 'either' ? 0 : Number(readDate(cell, 'dmy')?.slice(5, 7));
    year = YEAR.exec(index < header || alone ? filled.join(' ') : (readDate(cell, 'dmy') ?? ''))?.[0] ?? year;
    return index > header ? cell : '';
  });
}

function isAside(row: Row): boolean {
  const first = row.cells.find(Boolean)!;
  // A spreadsheet writes ######## for a date that is too wide for its column.
  return (isComment(row) && !/^#{3,}$/.test(first)) || totalLabel(first) === 'sure';
}

/** A sheet that is written from one side may give each game twice, once for each player. */
function withoutMirrors(games: Account[], warnings: string[]): Account[] {
  const told = ({ name, won }: Account['sides'][number]): string => `${playerKey(name)} ${won}`;
  const meetings = groupsOf(games, ({ date, occasion, sides }) =>
    [date, occasion, ...sides.map(told).sort()].join('\n'),
  );
  const mirrors = new Set<Account>();
  for (const meeting of meetings) {
    const [these = [], those = []] = groupsOf(meeting, ({ sides }) => told(sides[0]!));
    those.slice(0, these.length).forEach((mirror, at) => {
      const { sides } = these[at]!;
      const [own, other] = [mirror.sides[0]!, sides[1]!];
      const scoresDiffer = own.score !== undefined && other.score !== undefined && own.score !== other.score;
      if (!scoresDiffer) mirrors.add(mirror);
    });
  }
  if (mirrors.size === 0) return games;
  if (mirrors.size * 2 < games.length * 0.75) {
    const [first, second] = [...mirrors][0]!.sides.map(({ name }) => name);
    warnings.push(
      `${first} and ${second} each have a row for what may be one game. Every row counts as a game.`,
    );
    return games;
  }
  for (const meeting of meetings) {
    const kept = meeting.filter((game) => !mirrors.has(game));
    meeting
      .filter((game) => mirrors.has(game))
      .forEach(({ sides: [own] }, at) => {
        const other = kept[at]!.sides[1]!;
        Object.assign(other, {
          army: other.army ?? own!.army,
          faction: other.faction ?? own!.faction,
          score: other.score ?? own!.score,
        });
      });
  }
  warnings.push(
    'Games are listed once for each of their players, so each such pair of rows counts as one game.',
  );
  return games.filter((game) => !mirrors.has(game));
}

function readTable(
  table: ResultsTable,
  cells: string[],
  order: DateOrder,
  owner: string,
  warnings: string[],
): Account[] {
  const { sheet, header, columns } = table;
  const scores = sheet.rows
    .slice(header + 1)
    .flatMap((row) => columns.sides.flatMap(({ score }) => row.cells[score!] || []));
  const { decimal, doubtful } = settleDecimal(scores, sheet.decimal);
  if (doubtful) warnings.push(`The score ${readAsThousands(doubtful)}`);
  const carried: number[] = [];
  let date: string | undefined;
  const games = sheet.rows.flatMap((row, index): Account[] => {
    if (index <= header || (header >= 0 && repeatsHeader(row, sheet.rows[header]!))) return [];
    const warn = (text: string): void => void warnings.push(`${place(sheet, row.line)}: ${text}`);
    const cell = cells[index]!;
    const filled = row.cells.filter(Boolean);
    if (isAside(row)) {
      if (readRow(row.cells, table, owner, () => {}) !== ONE_SIDED)
        warn(`${quote(filled.join(', '))} looks like a comment or a total, and is left out.`);
      return [];
    }
    const read = readDate(cell, order) ?? undefined;
    if (filled.length === 1 && read) return ((date = read), []);
    if (filled.length > 1 && cell && !DITTO.test(cell)) date = read;
    const game = readRow(row.cells, table, owner, warn, decimal);
    if (typeof game === 'string') return (warn(`${quote(filled.join(', '))} ${game}, and is left out.`), []);
    if (!cell && date && columns.game.date !== undefined) carried.push(row.line);
    if (cell && !date) {
      warn(`${quote(cell)} is not a whole date, and is kept in the notes.`);
      game.notes = [game.notes, `Date: ${cell}`].filter(Boolean).join('\n');
    }
    return [{ date, ...game }];
  });
  if (carried.length > 0)
    warnings.push(
      `${counted(carried.length, ['row has no date, and takes', 'rows have no date, and take'])} that of the row above: ${some(
        carried.map((line) => place(sheet, line)),
        3,
      )}.`,
    );
  return columns.oneSided && !owner ? withoutMirrors(games, warnings) : games;
}

export function readResults(
  { tables, warnings: earlier }: ResultSheets,
  choices: ResultChoices = {},
): Reading {
  const warnings = [...earlier];
  const cells = tables.map(dateCells);
  const { order: shown, unclear } = settleOrder(cells.flat());
  const order = choices.dates ?? shown;
  const [unclearDate] = tables.flatMap(({ sheet }, at) => {
    const row = unclear && sheet.rows[cells[at]!.indexOf(unclear.cell)];
    return row ? { ...unclear, where: place(sheet, row.line) } : [];
  });
  const isOwn = ({ columns: { sides } }: ResultsTable): boolean =>
    sides[0]!.name === undefined && sides[1]!.name !== undefined;
  const games = tables.flatMap((table, at) =>
    readTable(table, cells[at]!, order, isOwn(table) ? choices.player?.trim() || 'Me' : '', warnings),
  );
  return { games, warnings, unclearDate, needsPlayer: tables.some(isOwn) };
}
