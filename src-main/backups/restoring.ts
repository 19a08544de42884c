import type { Contents } from '#shared/app/api/library';
import { createRecordSet } from '#shared/app/record-set';
import type { RestorePreview } from '#shared/backups/api';
import { differencesBetween } from '#shared/backups/differences';
import { holdingsOf } from '#shared/backups/library-file';
import { InputError } from '#shared/base/input-error';
import type { Store } from '../store/store';
import type { LibraryFile } from './read-file';

export function hasAnythingToLose({ records, stopped }: Contents): boolean {
  return stopped !== null || records.some(({ kind }) => kind !== 'setting');
}

export function previewRestore(contents: Contents, file: LibraryFile): RestorePreview {
  const present = createRecordSet(contents.records);
  return {
    madeAt: file.madeAt,
    holdings: holdingsOf(file.contents),
    present: holdingsOf(present),
    differences: differencesBetween(present, file.contents),
    replaces: hasAnythingToLose(contents),
    warnings: file.warnings,
  };
}

export function refuseUnlessEmpty(contents: Contents): void {
  if (!hasAnythingToLose(contents)) return;
  throw new InputError(
    'The library is not empty. Name a new one with --library, or add --replace to back this one up and replace it.',
  );
}

/** Makes the file the library. `backUp` saves what is replaced, and gives the revision that it saved. */
export async function restore(
  store: Store,
  file: LibraryFile,
  { replace, backUp }: { replace: boolean; backUp(): Promise<number> },
): Promise<void> {
  if (!replace) refuseUnlessEmpty(await store.read());
  await store.restore(file, async () => {
    const contents = await store.read();
    // The store itself sets a damaged library's files aside.
    return hasAnythingToLose(contents) && !contents.stopped ? backUp() : contents.revision;
  });
}
