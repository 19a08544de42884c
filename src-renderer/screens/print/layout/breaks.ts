import { InputError } from '#shared/base/input-error';
import { duplicate } from './stamp';

/** Takes what does not fit out of a frame. Finding one only measures, so that many cost a single layout. */
export type Break = () => Node[];

/** Allows for rounding, in pixels. */
const SLACK = 0.25;
/** About five lines, in pixels. */
const LEAST_SPLIT = 55;

const bottomOf = (thing: Element | Range): number => thing.getBoundingClientRect().bottom;

export function overflows(frame: Element): boolean {
  const limit = bottomOf(frame) + SLACK;
  return frame.lastElementChild !== null && bottomOf(frame.lastElementChild) > limit;
}

function andAfter(element: Element | null): Element[] {
  const elements = [];
  for (let next = element; next; next = next.nextElementSibling) elements.push(next);
  return elements;
}

/** The text of an element from the first word that passes the limit, or null if none does. */
function overflowingText(element: Element, limit: number): Range | null {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const text = node as Text;
    range.selectNodeContents(text);
    if (bottomOf(range) <= limit) continue;
    let [fits, passes] = [0, text.length];
    while (passes - fits > 1) {
      const middle = (fits + passes) >> 1;
      range.setEnd(text, middle);
      if (bottomOf(range) > limit) passes = middle;
      else fits = middle;
    }
    range.setStart(text, fits);
    range.setEnd(element, element.childNodes.length);
    return range;
  }
  return null;
}

/** The break within a paragraph or a row that is too tall for even an empty frame. */
function splitText(element: Element, limit: number): () => Element {
  const cells = element instanceof HTMLTableRowElement ? [...element.cells] : [element];
  const tails = cells.map((cell) => overflowingText(cell, limit));
  if (
    cells.every((cell, index) => tails[index]?.toString().trim() === cell.textContent.trim() || !tails[index])
  ) {
    throw new InputError('There is no room for a line of text. Choose a larger size.');
  }
  return () => {
    const rests = cells.map((cell, index) => {
      const rest = duplicate(cell, false);
      rest.append(tails[index]?.extractContents() ?? '');
      return rest;
    });
    if (cells[0] === element) return rests[0]!;
    const row = duplicate(element, false);
    row.append(...rests);
    return row;
  };
}

/** The rest of a table under its own heading. Both parts keep their column widths, so that no row grows. */
function splitTable(table: HTMLTableElement, rest: () => Element[]): Break {
  const headings = [...(table.tHead?.querySelectorAll('th') ?? [])];
  const widths = headings.map((heading) => heading.getBoundingClientRect().width);
  return () => {
    headings.forEach((heading, index) => (heading.style.width = `${widths[index]}px`));
    table.style.tableLayout = 'fixed';
    const next = duplicate(table, false);
    next.append(...[table.caption, table.tHead].flatMap((part) => (part ? [duplicate(part)] : [])));
    const body = duplicate(table.tBodies[0]!, false);
    body.append(...rest());
    next.append(body);
    return [next, ...andAfter(table.nextElementSibling)];
  };
}

/** Where to break a frame: between blocks or rows if it can be, and never just after a heading. */
export function findBreak(frame: Element): Break | null {
  const limit = bottomOf(frame) + SLACK;
  const block = [...frame.children].find((child) => bottomOf(child) > limit);
  if (!block) return null;
  const rows = block instanceof HTMLTableElement ? [...block.tBodies[0]!.rows] : [];
  const passing = rows.find((candidate) => bottomOf(candidate) > limit) ?? rows.at(-1);
  // A row that only says more about the one above goes with it.
  const row = passing?.matches('.more') && passing !== rows[1] ? rows[rows.indexOf(passing) - 1] : passing;
  if (row && row !== rows[0]) return splitTable(block as HTMLTableElement, () => andAfter(row));

  const start = block.previousElementSibling?.matches('h2') ? block.previousElementSibling : block;
  // A long rule is split sooner than leave a quarter of the frame empty.
  const room = limit - block.getBoundingClientRect().top;
  const wasteful =
    block.matches('.rule') && room > Math.max(LEAST_SPLIT, frame.getBoundingClientRect().height / 4);
  if (start.previousElementSibling && !wasteful) return () => andAfter(start);

  // The foot of a cell or a box needs a little room below its last line.
  const tail = splitText(row ?? block, limit - 4);
  if (row) return splitTable(block as HTMLTableElement, () => [tail(), ...andAfter(row.nextElementSibling)]);
  return () => [tail(), ...andAfter(block.nextElementSibling)];
}
