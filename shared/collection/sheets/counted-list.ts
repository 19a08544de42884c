import { readCount } from '../../base/numbers';
import type { Row, Sheet } from '../../files/sheets/sheet';
import { readProgress } from './progress';
import { readMixture, speaksOfPaint, splitOwnership } from './status';

const BULLET = /^(?:[-*+–]\s+|[•◦▪●·]\s*|\d+[.)]\s+)/;
const CHECKBOX = /^\[([x ])\] +/i;
const COUNTED =
  /^(\d{1,3})(?: ?[x×])?\s+(\D.*)$|^(.*\S)(?: ?:| [-–]| x| ?×) ?(\d{1,4})$|^(.*\S) \([x×]?(\d{1,3})\)$/i;
/** Where the words on an item's progress may begin. */
const BREAK = /\s[-–—]\s|[:,]\s|\s[([]|\s(?=\d+ ?[%/])|(?<=[)\]])\s(?=[a-z])/gi;

interface Item {
  name: string;
  count: string;
  status: string;
}

/** A list from a blog, as in `- 24 Hoplites (painted)` or `Hoplites: 24`, becomes names, quantities and stages. */
export function asCountedList(sheet: Sheet): Sheet {
  // A word processor puts a tab after each bullet, and a comma may have been taken for a separator.
  const lines = sheet.rows.map(({ cells }) =>
    cells.length > 1 && BULLET.exec(`${cells[0]} `)?.[0] === `${cells[0]} ` && !/\d/.test(cells[0]!)
      ? [`${cells[0]} ${cells[1]}`, ...cells.slice(2)]
      : cells,
  );
  const most = (test: (cells: string[]) => boolean): boolean => lines.filter(test).length > lines.length / 2;
  const isList =
    lines.every((cells) => cells.length === 1) ||
    most(
      ([first = '', ...others]) =>
        itemOf(first).count !== '' && others.every((cell) => readCount(cell, null) === null),
    );
  if (!isList) return sheet;
  const items = lines.map((cells): [Item, ...string[]] => {
    const joined = itemOf(cells.join(', '));
    const inStatus = cells.length === 1 || joined.status.includes(cells.slice(1).join(', '));
    return inStatus ? [joined] : [itemOf(cells[0]!), ...cells.slice(1)];
  });
  const listed = items.filter((_, at) => BULLET.test(lines[at]![0]!));
  const among = listed.length > 1 ? listed : items;
  const counted = among.filter(([{ count, status }]) => count || status).length >= among.length / 2;
  return {
    ...sheet,
    rows: sheet.rows.map((row, at): Row => {
      const [{ name, count, status }, ...others] = items[at]!;
      const line = lines[at]![0]!;
      const cells = counted
        ? [name, count, status, ...others]
        : [line.replace(BULLET, ''), ...lines[at]!.slice(1)];
      cells.length = cells.findLastIndex(Boolean) + 1;
      const lone = counted && cells.length === 1 && !BULLET.test(line);
      return { ...row, cells, form: !lone ? undefined : listed.length > 1 ? 'prose' : 'unsplit' };
    }),
  };
}

function itemOf(line: string): Item {
  const unbulleted = line.replace(BULLET, '');
  if (line.length > 500) return { name: unbulleted, count: '', status: '' };
  const whole = unbulleted.replace(CHECKBOX, '').replace(/\*\*(.+?)\*\*/g, '$1');
  for (const { 0: mark, index } of whole.matchAll(BREAK)) {
    const item = countIn(whole.slice(0, index));
    const after = whole.slice(index + mark.length);
    const status = /[([]/.test(mark) ? after.replace(/[)\]]$/, '') : after;
    // In `Hoplites (200 pts) painted` the brackets are part of the name.
    const bracketed = /^([^([]*)[)\]]./.exec(after)?.[1];
    if (bracketed !== undefined && !isStatus(bracketed, item.count)) continue;
    // In `Hoplites: 24 (painted)` the first number is the quantity.
    const quantityFollows = !item.count && /^[x×]?\d+\s*[-–—:,()[\]]/.test(after);
    if (!quantityFollows && isStatus(status, item.count)) return { ...item, status };
  }
  const box = CHECKBOX.exec(unbulleted)?.[1];
  return { ...countIn(whole), status: box === undefined ? '' : box === ' ' ? 'Unpainted' : 'Painted' };
}

function countIn(text: string): Omit<Item, 'status'> {
  const [, count, name, label, last, before, bracketed] = COUNTED.exec(text) ?? [];
  return { name: name ?? label ?? before ?? text, count: count ?? last ?? bracketed ?? '' };
}

/** Words such as "plastic" are as likely part of the name, and `1/72` is a scale. */
function isStatus(text: string, count: string): boolean {
  const progress = /[%/]|of/.test(text) ? readProgress(text, null) : null;
  if (progress && 'of' in progress) return count ? progress.of === Number(count) : !/^1\/\d\d/.test(text);
  if (progress) return true;
  const [ownership, rest] = splitOwnership(text);
  // Words of the name may stand before the status, as in `Hoplites (Spartan) - painted`.
  const opening = rest.split(BREAK)[0]!;
  return rest ? speaksOfPaint(opening) || (speaksOfPaint(rest) && readMixture(rest) !== null) : !!ownership;
}
