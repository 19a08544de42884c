import type { Column } from './columns';
import type { Entry } from './entry';

function lengthIn(column: Column, entry: Entry): number {
  const value = column.sortBy(entry) ?? '';
  return typeof value === 'string' ? value.length : 1;
}

/**
 * Gives a function that finds the length of the longest name and army, and for any other column only whether it is
 * more than 0. After an edit it looks only at what changed, so a column may widen, but never narrows under the cursor.
 */
export function createMeasurer(): (entries: readonly Entry[], columns: readonly Column[]) => number[] {
  let last: { entries: readonly Entry[]; ids: string; lengths: number[] } | undefined;
  return (entries, columns) => {
    const ids = JSON.stringify(columns.map(({ id }) => id));
    const before = last?.ids === ids && last.entries.length <= entries.length ? last : undefined;
    const changed = before ? entries.filter((entry, place) => entry !== before.entries[place]) : entries;
    const lengths = columns.map((column, at) => {
      let longest = before?.lengths[at] ?? 0;
      const enough = column.id === 'name' || column.id === 'army' ? Infinity : 1;
      for (let place = 0; place < changed.length && longest < enough; place++)
        longest = Math.max(longest, lengthIn(column, changed[place]!));
      return longest;
    });
    last = { entries, ids, lengths };
    return lengths;
  };
}
