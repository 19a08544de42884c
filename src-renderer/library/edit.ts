import { same } from '#shared/base/json';
import type { Change } from '#shared/records/changes';
import type { Difference, RecordSet } from '#shared/records/record-set';
import { isGamePart, type LibraryRecord } from '#shared/records/records';

/** A change that this window made, with what it did to each record. */
export interface Edit {
  change: Change;
  differences: Difference[];
  /** Resolves true once it is on disk, and false if it is taken back. */
  saved: Promise<boolean>;
}

/** What a run of differences came to: one for each record. */
export function combine(differences: readonly Difference[]): Difference[] {
  const byId = new Map<string, Difference>();
  for (const difference of differences) {
    const first = byId.get(difference.id);
    byId.set(difference.id, first ? { ...first, after: difference.after } : difference);
  }
  return [...byId.values()];
}

export function inverse(label: string, differences: readonly Difference[]): Change {
  return {
    label,
    put: differences.flatMap(({ before }) => before ?? []),
    remove: differences.flatMap(({ id, before }) => (before ? [] : id)),
  };
}

/** A record that is now neither as these differences found it nor as they left it: someone else has edited it. */
export function editedElsewhere(
  records: RecordSet,
  differences: readonly Difference[],
): LibraryRecord | undefined {
  for (const { id, before, after } of differences) {
    const now = records.find(id);
    const record = now ?? after ?? before;
    // A game's parts are never edited, and may not have been read.
    if (record && !isGamePart(record) && now !== before && !same(now, after) && !same(now, before))
      return record;
  }
  return undefined;
}

export function removesGame({ before, after }: Difference): boolean {
  return before?.kind === 'game' && !after;
}

/** Whether an edit found its records as these edits left them. If not, one undo of all would lose what came between. */
export function followsOn(earlier: readonly Edit[], { differences }: Edit): boolean {
  const left = new Map(earlier.flatMap((edit) => edit.differences).map(({ id, after }) => [id, after]));
  return differences.every(({ id, before }) => !left.has(id) || same(left.get(id), before));
}
