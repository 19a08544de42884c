import { counted } from '../base/counted';
import { InputError } from '../base/input-error';
import { nameOf } from '../base/names';
import { moveToBin } from '../records/bin';
import type { Change } from '../records/changes';
import type { Records, Stamps } from '../records/records';
import { rackOf } from './needs';
import { withPaintReplaced } from './recipes';
import type { Paint, Stock, Swatch } from './records';
import { distinctPaints, fullNameOf, keyOf, PAINTS, STOCK_LABELS, swatchOf } from './swatch';

export function namesOfPaints(paints: readonly Swatch[]): string {
  return paints.length === 1 ? nameOf(paints[0]!) : counted(paints.length, PAINTS);
}

/** Gives a paint's record: the rack's, or the one in the bin with its price and notes, or else a new one. */
export function potFinder(library: Records & Stamps): (paint: Swatch) => Paint {
  const pots = new Map([...library.binned('paint'), ...library.all('paint')].map((pot) => [keyOf(pot), pot]));
  return (paint) => {
    const pot = pots.get(keyOf(paint));
    if (!pot) return { kind: 'paint', id: library.newId(), ...swatchOf(paint), stock: 'owned' };
    return pot.deletedAt ? { ...pot, deletedAt: undefined } : pot;
  };
}

/** Puts paints on the rack, or changes how those that are there stand. */
export function stockPaints(paints: readonly Swatch[], stock: Stock, library: Records & Stamps): Change {
  const [rack, potOf] = [rackOf(library), potFinder(library)];
  const changing = distinctPaints(paints).filter((paint) => rack.get(keyOf(paint))?.stock !== stock);
  return {
    label: `Mark ${namesOfPaints(changing)} as ${STOCK_LABELS[stock].toLowerCase()}`,
    put: changing.map((paint) => ({ ...potOf(paint), stock })),
    remove: [],
  };
}

/** Moves them to the bin. Recipes keep them, as missing. */
export function takeOffRack(paints: readonly Swatch[], library: Records & Stamps): Change {
  const keys = new Set(paints.map(keyOf));
  const pots = library.all('paint').filter((pot) => keys.has(keyOf(pot)));
  return { ...moveToBin(pots, library), label: `Take ${namesOfPaints(pots)} off the rack` };
}

function checkDescription(paint: Swatch, records: Records, old?: Swatch): void {
  if (!paint.name.trim()) throw new InputError('A paint needs a name.');
  if (rackOf(records).has(keyOf(paint)) && (!old || keyOf(old) !== keyOf(paint)))
    throw new InputError(`${fullNameOf(paint)} is already on the rack.`);
}

/** A mix, or a paint that the list lacks. */
export function addOwnPaint(paint: Swatch, library: Records & Stamps): Change {
  checkDescription(paint, library);
  const pot = { ...potFinder(library)(paint), finish: undefined, ...paint, stock: 'owned' as const };
  return { label: `Add ${nameOf(paint)}`, put: [pot], remove: [] };
}

/** Changes a paint's name, colour and the like, on the rack and in every recipe. */
export function describePaint(old: Swatch, paint: Swatch, records: Records): Change {
  checkDescription(paint, records, old);
  const pot = rackOf(records).get(keyOf(old));
  const recipes = [...records.all('recipe'), ...records.binned('recipe')].flatMap((recipe) => {
    const changed = withPaintReplaced(recipe, old, paint);
    return changed === recipe ? [] : changed;
  });
  const put = [...(pot ? [{ ...pot, finish: undefined, ...paint }] : []), ...recipes];
  return { label: `Edit ${nameOf(old)}`, put, remove: [] };
}
