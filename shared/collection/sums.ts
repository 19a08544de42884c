import { quantityOf, type Entry } from './entry';
import { paintedOf, type Stage } from './stages';

/** Of what is owned. */
export interface Sums {
  figures: number;
  painted: number;
  price: number;
}

/**
 * Gives a function that totals entries. It works from its last answer, and adds up again only the places in the list
 * that differ, so that editing one entry among thousands costs little.
 */
export function createAdder(): (entries: readonly Entry[], stages: readonly Stage[]) => Sums {
  let last: { entries: readonly Entry[]; stages: readonly Stage[] } | undefined;
  // Whole hundredths, which can be added and taken away without drifting.
  let [figures, painted, hundredths] = [0, 0, 0];

  function add(entry: Entry | undefined, sign: 1 | -1, stages: readonly Stage[]): void {
    if (entry?.ownership !== 'owned') return;
    figures += sign * quantityOf(entry);
    painted += sign * paintedOf(entry, stages);
    hundredths += sign * Math.round((entry.price ?? 0) * 100);
  }

  return (entries, stages) => {
    const before = last?.stages === stages && last.entries.length === entries.length ? last.entries : [];
    if (before.length === 0) [figures, painted, hundredths] = [0, 0, 0];
    entries.forEach((entry, place) => {
      if (entry === before[place]) return;
      add(before[place], -1, stages);
      add(entry, 1, stages);
    });
    last = { entries, stages };
    return { figures, painted, price: hundredths / 100 };
  };
}
