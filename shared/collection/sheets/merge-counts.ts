import { same } from '../../base/json';
import { quantityOf, type Entry } from '../entry';
import { drained, plus, type Counts } from '../painting';
import type { Stage } from '../stages';

export const sizeOf = (counts: Counts): number => quantityOf({ counts });

export function sumOf(all: readonly Counts[]): Counts {
  return all.flatMap(Object.entries<number>).reduce((sum, [id, figures]) => plus(sum, id, figures), {});
}

/** The figures that each stage has gained, or lost. */
function gains(before: Counts, after: Counts): [id: string, gain: number][] {
  return Object.keys({ ...before, ...after })
    .map((id): [string, number] => [id, (after[id] ?? 0) - (before[id] ?? 0)])
    .filter(([, gain]) => gain !== 0);
}

/**
 * The counts with both sides' changes, or null if those cannot both stand. One side may change how many figures there
 * are while the other moves figures between stages.
 */
export function mergeCounts(base: Counts, sheet: Counts, library: Counts): Counts | null {
  if (same(sheet, base) || same(sheet, library)) return library;
  if (same(library, base)) return sheet;
  const [theirs, ours] = [gains(base, sheet), gains(base, library)];
  const moves = (side: typeof ours): boolean => side.some(([, n]) => n > 0) && side.some(([, n]) => n < 0);
  if (moves(theirs) === moves(ours)) return null;
  if (sizeOf(sheet) === sizeOf(library)) return moves(theirs) ? sheet : library;
  if (sizeOf(sheet) !== sizeOf(base) && sizeOf(library) !== sizeOf(base)) return null;
  // Where both have more figures at one stage, they may or may not be the same figures.
  if (theirs.some(([id, gain]) => gain > 0 && (library[id] ?? 0) > (base[id] ?? 0))) return null;
  if (theirs.some(([id, gain]) => (library[id] ?? 0) + gain < 0)) return null;
  return theirs.reduce((all, [id, gain]) => plus(all, id, gain), library);
}

/** To the size of `row`. New figures start at its stage, and those taken away are the least far along. */
export function resized(counts: Counts, row: Counts, stages: readonly Stage[]): Counts {
  const more = sizeOf(row) - sizeOf(counts);
  return more > 0 ? plus(counts, Object.keys(row)[0]!, more) : drained(counts, stages, -more);
}

/** The entries' counts, so that they add up to `total`. Only the first changes its size, unless it has too few. */
export function spread(entries: readonly Entry[], total: Counts): Counts[] {
  const all = entries.map(({ counts }) => counts);
  const changes = gains(sumOf(all), total);
  for (const [id, gain] of changes) {
    let left = Math.max(0, -gain);
    all.forEach((counts, at) => {
      const taken = Math.min(left, counts[id] ?? 0);
      [all[at], left] = [plus(counts, id, -taken), left - taken];
    });
  }
  for (const [id, gain] of changes) {
    let left = Math.max(0, gain);
    for (let at = all.length - 1; at >= 0; at--) {
      const given = at === 0 ? left : Math.min(left, quantityOf(entries[at]!) - sizeOf(all[at]!));
      [all[at], left] = [plus(all[at]!, id, given), left - given];
    }
  }
  return all;
}
