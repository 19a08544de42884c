import { groupsOf } from '../../base/groups';
import { fold } from '../../base/words';
import { isRenamed } from '../../collection/sheets/likeness';
import { isLaterCopy, pairRows } from '../../collection/sheets/pair-rows';
import type { Cells } from '../../collection/sheets/row-cells';
import type { Paint } from '../records';
import type { PaintRow } from './read';

/** What a row said of its paint. A paint keeps one for each sheet. */
export type Said = NonNullable<Paint['imported']>[string];

/** What a sheet says of stock when it has no word on it. To be listed is to be owned, which does not gainsay running low. */
export const LISTED = 'listed';

const stated = (values: Record<string, string | number | null | undefined>): Said =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => (value ?? '') !== '')) as Said;

export function valuesIn({ stock, pots, price, bought, notes, written }: PaintRow): Said {
  return stated({ stock: stock ?? LISTED, pots, price, bought, notes, colour: written.colour });
}

/** Which paint the row was taken to be. */
export function identityIn({ paint: { name, brand, range, code }, listed }: PaintRow): Said {
  return { name, brand, range, code, listed: Number(listed) };
}

/** As a row of a collection's sheet. Nearly every paint is owned and has one pot, so neither shows which row it is. */
function cellsOf({ name = '', brand, range, code, pots, price, bought, notes, colour }: Said): Cells {
  const cells = stated({
    maker: brand,
    range,
    code,
    pots: pots === 1 ? '' : pots,
    price,
    bought,
    notes,
    colour,
  });
  return Object.fromEntries(Object.entries({ name, ...cells }).map(([key, value]) => [key, String(value)]));
}

/** Two paints of the list are two paints, however alike. One of them and a mix are one only if their names show it. */
function canBe(now: Said, then: Said): boolean {
  const [name, former] = [fold(String(now.name)), fold(String(then.name))];
  if (now.listed && then.listed)
    return ['name', 'brand', 'range', 'code'].every((key) => now[key] === then[key]);
  return now.listed === then.listed || isRenamed(name, former);
}

export interface Recalled {
  /** The key of its sheet's memories, in a paint's `imported`. */
  sheet: string;
  /** The paint that the row was last time, which either of them may have renamed since. */
  pot?: Paint;
}

/** Each sheet has its own memory, and is known again by its headings and its rows. */
function recallSheet(rows: readonly PaintRow[], pots: readonly Paint[]): Recalled[] {
  const { headings } = rows[0]!;
  const sheets = new Set(
    pots.flatMap(({ imported = {} }) =>
      Object.keys(imported).filter((key) => key.startsWith(`${headings} `)),
    ),
  );
  const said = rows.map((row) => ({ ...valuesIn(row), ...identityIn(row) }));
  const known = [...sheets].flatMap((sheet) => {
    const theirs = pots.filter(({ imported }) => imported?.[sheet]);
    const pairing = pairRows(
      said.map(cellsOf),
      theirs.map(({ imported }) => cellsOf(imported![sheet]!)),
    );
    const found = pairing.partners.map((other, at) => {
      const pot = theirs[other];
      return { sheet, pot: pot && canBe(said[at]!, pot.imported![sheet]!) ? pot : undefined };
    });
    // A renamed row is no sign of another sheet.
    const renamed = found.filter(
      ({ pot }, at) => pot && pot.imported![sheet]!.name !== said[at]!.name,
    ).length;
    const alike = pairing.alike + (pairing.alike > 0 ? renamed : 0);
    const score = (alike + pairing.identical) / Math.max(rows.length, theirs.length);
    return isLaterCopy({ ...pairing, alike }, rows.length, theirs.length) ? { found, score } : [];
  });
  let number = 1;
  while (sheets.has(`${headings} ${number}`)) number++;
  const [best] = known.sort((a, b) => b.score - a.score);
  return best?.found ?? rows.map(() => ({ sheet: `${headings} ${number}` }));
}

export function recall(rows: readonly PaintRow[], pots: readonly Paint[]): Map<PaintRow, Recalled> {
  return new Map(
    groupsOf([...rows], ({ headings }) => headings).flatMap((table) =>
      recallSheet(table, pots).map((recalled, at) => [table[at]!, recalled] as const),
    ),
  );
}
