// Tells a list for a game from a collection that was typed as text. It is a guess, which the user can overrule.
import { candidatesFor } from '../../../collection/sheets/roles';
import type { Sheet } from '../../../files/sheets/sheet';
import { counted, FORGE_STATS, linesOf, SIGNATURE, type Line } from './lines';
import { isOwb } from './owb';

const OPENING = 20_000;
/** More than this is the worth of an army, which may head its figures in a collection. */
const DEAREST_UNIT = 500;

/** What only list builders write. */
const BUILDERS = /^\+{0,3} ?(?:faction keyword|total army points):|^\+{2,3} .+\] \+{2,3}$/i;
/** What collectors seldom do. */
const PLAYERS =
  /^(?:\[?(?:warlord|reinforced)\]?$|\[general\]$|enhancements?:|attached as:|drops: \d|\d{1,2} drops?$|general['’]s regiment$)/i;

/** A row of a table may end in a cost too. */
const isCosted = ({ cost, text, typed }: Line): boolean =>
  FORGE_STATS.test(text) || (!!cost?.before && !/^[,;|]/.test(cost.after) && !/\S\t+\S/.test(typed));

/** Whether a program has put its mark on it, so that it need not be tried as a table. */
export function isSignedList(text: string): boolean {
  if (isOwb(text)) return true;
  if (/^\s*[{<]/.test(text)) return false;
  const lines = linesOf(
    text.length > 2 * OPENING ? `${text.slice(0, OPENING)}\n${text.slice(-OPENING)}` : text,
  );
  const isSigned = lines.some(
    ({ text }) => SIGNATURE.test(text) || BUILDERS.test(text) || FORGE_STATS.test(text),
  );
  return isSigned && lines.some((line) => isCosted(line) || /^total army points/i.test(line.text));
}

export function looksLikeList(text: string, { rows }: Sheet): boolean {
  const hasHeader = rows
    .slice(0, 10)
    .some(
      ({ cells }) =>
        cells.length > 1 &&
        !/\d/.test(cells.join()) &&
        cells.some((cell) => candidatesFor(cell).some(({ role, rank }) => role === 'name' && rank < 100)),
    );
  if (hasHeader) return false;
  const lines = linesOf(text.slice(0, OPENING));
  const costed = lines.filter(isCosted);
  if (lines.some(({ text, cost }) => PLAYERS.test(text) || cost?.limit)) return costed.length > 0;
  // `Hoplites (24)` is a quantity, and `12x Hoplites (1998)` a year.
  const costs = costed.flatMap(({ cost, text }) => {
    const { bare, points, after } = cost!;
    if (!bare) return /^(?:$|[:*+]|\[ILLEGAL\]|\(\d{1,3} models?\))/.test(after) ? points : [];
    return counted(text).count && points >= 40 && points < 1000 && points % 5 === 0 ? points : [];
  });
  const ofPaint = lines.filter(({ text }) =>
    /painted|primed|undercoated|sprue|\b(un)?built|\bwip\b|\bnib\b/i.test(text),
  );
  return costs.length > 1 && costs.some((cost) => cost <= DEAREST_UNIT) && ofPaint.length < costs.length / 2;
}
