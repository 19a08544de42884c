import type { Cost } from '../../engine/datasheet';
import { costIn, totalOf } from '../currencies';
import { linesIn, ownedBy, type ModelLine } from './reading/lines';
import { flatten, type Selection } from './reading/tree';

const sumOf = (parts: readonly Selection[], currency: string): number =>
  parts.reduce((sum, { costs }) => sum + costIn(costs, currency), 0);

const known = new WeakMap<Selection, Record<'whole' | 'rest', Cost[]>>();

/** What a unit costs in all, and beyond its lines of models. */
function totalsOf(top: Selection): Record<'whole' | 'rest', Cost[]> {
  if (!known.has(top)) {
    const owned = new Set(linesIn(top).flatMap(ownedBy));
    const total = (parts: Selection[]): Cost[] => totalOf(parts.flatMap(({ costs }) => costs));
    known.set(top, {
      whole: total(flatten(top)),
      rest: total(flatten(top).filter((each) => !owned.has(each))),
    });
  }
  return known.get(top)!;
}

const restOf = (top: Selection, currency: string): number => costIn(totalsOf(top).rest, currency);

/** Whether the roster says what each of these models costs, and not only what their unit does. */
function isPriced(top: Selection, line: ModelLine, currency: string): boolean {
  if (costIn(totalsOf(top).whole, currency) === 0) return true;
  // A unit without models is taken for one figure, and a greater number is then no more units.
  if (line.count === 0 || line.figures.some(({ selection }) => selection === top && top.type !== 'model'))
    return false;
  return (
    restOf(top, currency) === 0 ||
    line.figures.every(({ selection, sized }) => !sized && costIn(selection.costs, currency) !== 0)
  );
}

/** A line's models by how they are equipped, the most numerous first, with what each of them costs. */
function kitsOf(line: ModelLine, currency: string): { count: number; each: number }[] {
  return line.figures
    .filter(({ count }) => count > 0)
    .map(({ count, owned }) => ({ count, each: sumOf(owned, currency) / count }))
    .sort((a, b) => b.count - a.count);
}

/** How many a unit now has of one of its lines, and how many the roster's cost is for. */
export interface Strength {
  line: ModelLine;
  count: number;
  paidFor: number;
}

/** More models are like the most numerous, and those are the first to go, so that a banner stays to the last. */
function costOfLine({ line, count, paidFor }: Strength, currency: string): number {
  const whole = sumOf(ownedBy(line), currency);
  if (count === paidFor) return whole;
  if (paidFor !== line.count) return paidFor === 0 ? whole : (whole * count) / paidFor;
  const kits = kitsOf(line, currency);
  if (count > paidFor) return whole + (count - paidFor) * (kits[0]?.each ?? 0);
  let left = count;
  return kits.reduceRight((sum, kit) => {
    const staying = Math.min(left, kit.count);
    left -= staying;
    return sum + staying * kit.each;
  }, 0);
}

/** What one more model of a line costs, in the currencies where that is known. */
export function costsEach(top: Selection, strength: Strength, currencies: readonly string[]): Cost[] {
  const costAt = (more: number, currency: string): number =>
    costOfLine({ ...strength, count: strength.paidFor + more }, currency);
  return currencies
    .filter((currency) => isPriced(top, strength.line, currency))
    .map((name) => ({ name, value: Number((costAt(1, name) - costAt(0, name)).toFixed(4)) }));
}

/**
 * What a unit costs at these strengths; a line that has none is gone. `unknown` are the currencies in which that
 * cannot be worked out, and there a line that has changed costs what it did.
 */
export function priceOf(
  top: Selection,
  strengths: readonly Strength[],
  currencies: readonly string[],
): { costs: Cost[]; unknown: string[] } {
  const all = linesIn(top).map(
    (line) => strengths.find((each) => each.line === line) ?? { line, count: 0, paidFor: line.count },
  );
  const isKnown = ({ line, count, paidFor }: Strength, currency: string): boolean =>
    count === paidFor || isPriced(top, line, currency);
  const costOf = (strength: Strength, currency: string): number =>
    costOfLine(isKnown(strength, currency) ? strength : { ...strength, count: strength.paidFor }, currency);
  return {
    costs: currencies.map((name) => ({
      name,
      value: all.reduce((sum, strength) => sum + costOf(strength, name), restOf(top, name)),
    })),
    unknown: currencies.filter((currency) => !all.every((strength) => isKnown(strength, currency))),
  };
}
