import { totalLabel } from '../../files/sheets/layout';
import type { Row } from '../../files/sheets/sheet';
import { candidatesFor } from './roles';

/**
 * The first column of a table that stands to the right of the data, or the width if there is none. An empty
 * column sets it apart; but people also leave one empty within their data, so there must be another sign.
 */
export function sideTableStart(
  headings: readonly string[],
  body: readonly Row[],
  samples: string[][],
): number {
  const used = samples.map((cells, at) => cells.length > 0 || Boolean(headings[at]));
  const rolesIn = (some: readonly string[]): string[] =>
    some.flatMap((heading) =>
      candidatesFor(heading)
        .slice(0, 1)
        .map(({ role }) => role),
    );
  for (let start = used.indexOf(true) + 2; start < used.length; start++) {
    if (used[start - 1] || !used[start]) continue;
    const [left, right] = [rolesIn(headings.slice(0, start)), rolesIn(headings.slice(start))];
    if (used.slice(0, start).filter(Boolean).length < 2 || (right.includes('name') && !left.includes('name')))
      continue;
    const hasLeft = ({ cells }: Row): boolean => cells.findIndex(Boolean) < start;
    const beside = body.filter(({ cells }) => cells.length > start);
    const twoWide = used.slice(start).filter(Boolean).length > 1;
    const addsNothing =
      right.every((role) => left.includes(role)) || totalLabel(headings[start + 1] ?? '') !== null;
    const sameHeading = Boolean(headings[start]) && headings.indexOf(headings[start]!) < start;
    const overhangs = beside.some((row) => !hasLeft(row));
    const hasTotal = beside.some(({ cells }) => totalLabel(cells[start] ?? '') === 'sure');
    const stopsShort = beside.length < body.length && body[beside.length - 1] === beside.at(-1);
    if (overhangs || hasTotal || (twoWide && (sameHeading || (addsNothing && stopsShort)))) return start;
  }
  return used.length;
}
