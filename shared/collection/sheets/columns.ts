import { fold, quote } from '../../base/words';
import { readDate } from '../../files/sheets/dates';
import { splitComment, totalLabel } from '../../files/sheets/layout';
import { readCount, readPrice } from '../../base/numbers';
import { columnLetters, type Row } from '../../files/sheets/sheet';
import { readTick } from '../../files/sheets/ticks';
import type { Column } from './plan-types';
import { readProgress } from './progress';
import { candidatesFor, isExport, stageUnder, type Role } from './roles';
import { sideTableStart } from './side-table';
import { readOwnership, readStageWord } from './stage-words';
import { speaksOfPaint, splitOwnership } from './status';

/** How many of a column's cells are looked at. */
const SAMPLE = 300;
const ARMS = /^(foot|infantry|mounted|cavalry|horse|guns|artillery|crew|vehicles)$/;
/** Headings of what is planned or past, and of what an export says is a field. */
const NOT_TODAY = /^field:|next|target|goal|plan|want|need|to ?do|bought|was\b|\bby\b/i;

const most = (cells: readonly string[], test: (cell: string) => unknown): boolean =>
  cells.filter(test).length > cells.length / 2;
const countIn = (cell: string): number | null => readCount(splitComment(cell)[0], null);
const isCount = (cell: string): boolean => countIn(cell) !== null;
const isWords = (cell: string): boolean => /\p{L}/u.test(cell) && !isCount(cell) && !isScale(cell);
const isScale = (cell: string): boolean =>
  /^(\d+(\.\d)?([-/]\d+)? ?mm|1[/:]\d{2,4}(th|nd)?|HO(\/OO)?|OO)$/i.test(cell);
const isFraction = (cell: string): boolean => /^\d+ ?(\/|of) ?\d+$/.test(cell);
const isProgress = (cell: string): boolean =>
  /^[\d.,]+ ?%$/.test(cell) || (isFraction(cell) && !isScale(cell));

/** Whether the cells say how far the painting has got, where the heading leaves it open. */
function areStages(cells: readonly string[]): boolean {
  const isStage = (cell: string): boolean =>
    readStageWord(cell).known || isProgress(cell) || splitOwnership(cell)[0] !== undefined;
  return cells.some((cell) => speaksOfPaint(cell) || /\bsold\b/i.test(cell)) && most(cells, isStage);
}

/** How each column is to be read, from its heading and the cells below it. Remarks on that go to `warn`. */
export function findColumns(
  headings: readonly string[],
  body: readonly Row[],
  warn: (text: string) => void,
): Column[] {
  const width = body.reduce((widest, row) => Math.max(widest, row.cells.length), headings.length);
  const samples = Array.from({ length: width }, (): string[] => []);
  const exported = isExport(headings);
  for (const { cells } of body) {
    if (cells.length === 1 && width > 1 && body.length > 3) continue;
    cells.forEach(
      (cell, at) =>
        cell && samples[at]!.length < SAMPLE && (exported || !totalLabel(cell)) && samples[at]!.push(cell),
    );
  }
  const side = sideTableStart(headings, body, samples);
  const roles = samples.map((cells, at): Role =>
    at >= side || !(cells.length || headings[at]) ? 'ignore' : 'field',
  );
  const byHeadings = assignByHeadings(headings, samples, roles, warn);
  if (!byHeadings) assignByCells(samples, roles);
  else if (!exported) assignUnknown(headings, samples, roles, warn);
  if (!roles.includes('name')) {
    assignName(samples, roles);
    const name = roles.indexOf('name');
    if (name >= 0)
      warn(
        `No column is headed as the name, so ${quote(headings[name] || `Column ${columnLetters(name)}`)} is read as that.`,
      );
  }
  const labels = roles.map((_, at) => headings[at] || `Column ${columnLetters(at)}`);
  return roles.map((role, at) => ({
    // Fields are kept by name, so each must differ.
    heading: labels.indexOf(labels[at]!) < at ? `${labels[at]} (${columnLetters(at)})` : labels[at]!,
    role,
    examples: [...new Set(samples[at])].slice(0, 3),
  }));
}

/** False if no heading is known. */
function assignByHeadings(
  headings: readonly string[],
  samples: string[][],
  roles: Role[],
  warn: (text: string) => void,
): boolean {
  const offers = headings
    .flatMap((heading, at) =>
      roles[at] === 'field' ? candidatesFor(heading).map((offer) => ({ ...offer, at })) : [],
    )
    .sort(
      (a, b) =>
        Number(samples[a.at]!.length === 0) - Number(samples[b.at]!.length === 0) ||
        Number(b.role === 'name') - Number(a.role === 'name') ||
        a.rank - b.rank,
    );
  // An "Owned" column of ticks is the quantity only where there is no other.
  const counted = offers.some(
    ({ role, at }) =>
      role === 'quantity' && most(samples[at]!, isCount) && !isRowNumber(headings[at]!, samples[at]!, at),
  );
  for (const { role: offered, at } of offers) {
    if (roles[at] !== 'field') continue;
    const [heading, cells] = [headings[at]!, samples[at]!];
    const role = confirm(offered, heading, cells, counted);
    if (role === 'quantity' && isRowNumber(heading, cells, at)) {
      if (!counted) warn(`"${heading}" only numbers the rows, so it is not read as a quantity.`);
    } else if (role && (role === 'stageCount' || !roles.includes(role))) roles[at] = role;
  }
  if (!roles.includes('quantity')) {
    const arms = headings.flatMap((heading, at) =>
      ARMS.test(fold(heading)) && most(samples[at]!, isCount) ? [at] : [],
    );
    for (const at of arms) roles[at] = 'quantity';
  }
  if (roles.includes('price') && roles.includes('priceEach')) roles[roles.indexOf('priceEach')] = 'field';
  return offers.length > 0;
}

/** Stages may be under a heading that we don't know, and a Status beside them may say what was sold. */
function assignUnknown(
  headings: readonly string[],
  samples: string[][],
  roles: Role[],
  warn: (text: string) => void,
): void {
  const assign = (role: Role, test: (cells: string[], heading: string) => boolean, what: string): void => {
    const at = roles.findIndex(
      (has, index) => has === 'field' && test(samples[index]!, headings[index] ?? ''),
    );
    if (at < 0) return;
    roles[at] = role;
    warn(`${quote(headings[at] || `Column ${columnLetters(at)}`)} is read as ${what}, going by its cells.`);
  };
  if (!roles.includes('ownership'))
    assign(
      'ownership',
      (cells, heading) => /^stat(us|e)$/i.test(heading) && most(cells, readOwnership),
      'ownership',
    );
  if (!roles.some((role) => /^stage|finished/.test(role)) && roles.includes('name'))
    assign('stage', (cells, heading) => !NOT_TODAY.test(heading) && areStages(cells), 'the painting stage');
}

/** The role that the cells bear out: `Models` may be names or numbers, and `Finished` ticks or dates. */
function confirm(role: Role, heading: string, cells: string[], counted: boolean): Role | null {
  const words = fold(heading);
  const isDate = (cell: string): boolean => readDate(cell, 'dmy') !== null;
  if (cells.length === 0)
    return role === 'name' || (role === 'quantity' && !/own|have/.test(words)) ? null : role;
  switch (role) {
    case 'name':
      return /name$/.test(words) || !most(cells, (cell) => isCount(cell) && cell[0] !== '0') ? role : null;
    case 'quantity': {
      if (
        /own|have/.test(words) &&
        most(cells, (cell) => !isCount(cell) && (readTick(cell) !== null || readOwnership(cell)))
      ) {
        return counted || most(cells, readOwnership) ? null : role;
      }
      const plain = /\b(qty|quantity|count)\b/.test(words);
      return plain || most(cells, (cell) => isCount(cell) || isFraction(cell)) ? role : null;
    }
    case 'stage':
      if (most(cells, (cell) => isFraction(cell) || /^[\d.,]+ ?%$/.test(cell))) return 'stageCount';
      if (/^(progress|paint|painting)$/.test(words) && most(cells, (cell) => /^[\d.,]+$/.test(cell)))
        return 'stageCount';
      // These may as well hold colours, or "gloss".
      if (/(paint|paint ?job|finish)$/.test(words))
        return areStages(cells) || most(cells, (cell) => readTick(cell) !== null) ? role : null;
      return words !== 'condition' || most(cells, (cell) => readStageWord(cell).known) ? role : null;
    case 'stageCount': {
      const stage = stageUnder(heading);
      if (stage?.painted !== undefined) return role;
      const painted = readStageWord(stage?.name ?? '').painted;
      if (most(cells, (cell) => isDate(cell) && !/^\d{5}$/.test(cell))) return painted ? 'finished' : null;
      return painted || most(cells, (cell) => readProgress(splitComment(cell)[0], null)) ? role : null;
    }
    case 'scale':
      return words !== 'size' || most(cells, isScale) ? role : null;
    case 'price':
      return words !== 'amount' || most(cells, (cell) => readPrice(cell, null) !== null) ? role : null;
    case 'bought':
      return most(cells, isDate) || !most(cells, (cell) => readTick(cell) !== null) ? role : null;
    default:
      return role;
  }
}

/** `#` and `No.` are as often 1, 2, 3 down the side as they are quantities. */
function isRowNumber(heading: string, cells: string[], at: number): boolean {
  if (!/^(#|no|nr|num|number)$/.test(fold(heading)) || cells.length < (at === 0 ? 3 : 6)) return false;
  return (
    cells.filter((cell, index) => Number(cell) === index + 1 || Number(cell) === Number(cells[index - 1]) + 1)
      .length >
    cells.length * 0.8
  );
}

/** With no header: the first column of text is the name, and the last of small whole numbers the quantity. */
function assignByCells(samples: string[][], roles: Role[]): void {
  assignName(samples, roles);
  const isYear = (cell: string): boolean => /^(1\d|20)\d\d$/.test(cell);
  const isSmall = (cell: string): boolean =>
    (countIn(cell) ?? Infinity) < 1000 && !/^0\d|[.,]\d\d$/.test(cell);
  const tests: [Role, (cells: string[]) => boolean][] = [
    ['quantity', (cells) => most(cells, isSmall) && !most(cells, isYear)],
    ['scale', (cells) => most(cells, isScale)],
    ['stageCount', (cells) => most(cells, isProgress)],
    ['stage', areStages],
    ['price', (cells) => most(cells, (cell) => /\p{Sc}/u.test(cell))],
  ];
  for (const [role, test] of tests) {
    const at = samples.findLastIndex((cells, index) => roles[index] === 'field' && test(cells));
    if (at >= 0) roles[at] = role;
  }
}

function assignName(samples: string[][], roles: Role[]): void {
  const fullest = Math.max(...samples.map((cells) => cells.length));
  const among = (...allowed: Role[]): number =>
    samples.findIndex(
      (cells, at) => allowed.includes(roles[at]!) && cells.length > fullest / 2 && most(cells, isWords),
    );
  const at = [among('field'), among('notes', 'range', 'code', 'army')].find((index) => index >= 0);
  if (at !== undefined) roles[at] = 'name';
}
