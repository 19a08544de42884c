import { distance } from 'fastest-levenshtein';
import { fold } from '../../base/words';
import { sizeOf } from './merge-counts';
import { countsIn, type Cells } from './row-cells';

/** Two rows of one name that differ in one of these may be different figures. A box or a count may just have changed. */
const IDENTITY = new Set(['maker', 'code', 'scale', 'army', 'period']);

/** These say nothing of which row it is: nearly every row is owned. */
const UNTELLING = new Set(['name', 'ownership', 'check', 'id']);

/** How two rows compare in all but their names. */
export interface Likeness {
  agree: number;
  differ: number;
  /** How many of the differences make them other figures. */
  clash: number;
}

export function likeness(one: Cells, other: Cells): Likeness {
  const found = { agree: 0, differ: 0, clash: 0 };
  for (const key in one) {
    if (UNTELLING.has(key)) continue;
    const [a, b] = [one[key]!, other[key]];
    const naming = !!b && IDENTITY.has(key);
    if (a === b) found.agree++;
    else if (key === 'counts' ? isSameSize(one, other) : naming && isRespelt(a, b)) found.differ += 0.5;
    else {
      found.differ++;
      if (naming) found.clash++;
    }
  }
  // A column that the sheet has lost must not outweigh those that it still has.
  for (const key in other) if (one[key] === undefined && !UNTELLING.has(key)) found.differ += 0.01;
  return found;
}

export function isSameSize(one: Cells, other: Cells): boolean {
  return sizeOf(countsIn(one.counts)) === sizeOf(countsIn(other.counts));
}

export function isOtherArmy({ army: one }: Cells, { army: other }: Cells): boolean {
  return !!one && !!other && one !== other && !isRenamed(fold(one), fold(other));
}

/** Whether two rows of one name are the same figures, on no evidence but their cells. */
export function isAlike({ agree, differ, clash }: Likeness): boolean {
  return clash === 0 || agree >= Math.floor(differ);
}

export function costOf({ differ, clash }: Likeness): number {
  return differ + clash;
}

const digitsOf = (text: string): string => text.replace(/\D/g, '');

/** A typing mistake apart. "1st Foot" and "2nd Foot" are not. */
function isRespelt(one: string, other: string): boolean {
  return one.length + other.length < 200 && isNear(fold(one), fold(other));
}

function isNear(a: string, b: string): boolean {
  const most = Math.min(2, Math.floor(Math.max(a.length, b.length) / 3));
  return Math.abs(a.length - b.length) <= most && digitsOf(a) === digitsOf(b) && distance(a, b) <= most;
}

/** Of two folded names: one is the other respelt, or with words added. */
export function isRenamed(a: string, b: string): boolean {
  return (
    a.length + b.length < 400 && (isNear(a, b) || ` ${a} `.includes(` ${b} `) || ` ${b} `.includes(` ${a} `))
  );
}
