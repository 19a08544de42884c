import { join } from 'node:path';
import { createRecordSet } from '#shared/app/record-set';
import { namedPhotos } from '#shared/collection/photos/files';
import type { Change } from '#shared/records/changes';
import { replaceFile } from './disk';
import { gamePath } from './games';
import { emptyJournal, journalLine } from './journal';
import { FILES, FORMAT_FILE_BYTES, setAsidePath, type Place } from './layout';
import { photoPath } from './photos';
import { encodeSnapshot } from './snapshot';
import type { State } from './state';

/** Writes what we hold, with the change in hand, as a library of its own in `set-aside`, and gives its folder. */
export async function keepVersion({ disk, folder }: Place, state: State, change: Change): Promise<string> {
  const kept = setAsidePath(folder, 'library');
  await disk.makeFolder(join(kept, FILES.games));
  for (const gameId of state.filed.keys()) {
    const bytes = await disk.read(gamePath(folder, gameId));
    if (bytes) await replaceFile(disk, gamePath(kept, gameId), bytes);
  }
  const journal = Buffer.concat([emptyJournal(state.revision), journalLine(state.revision + 1, change)]);
  await replaceFile(disk, join(kept, FILES.snapshot), encodeSnapshot(state));
  await replaceFile(disk, join(kept, FILES.journal), journal);
  await replaceFile(disk, join(kept, FILES.format), FORMAT_FILE_BYTES);
  for (const made of [join(kept, FILES.games), kept, join(folder, FILES.setAside), folder]) {
    await disk.syncFolder(made);
  }
  // The records come first, since they are nowhere else, whereas a photo that fails here is still in the library.
  await disk.makeFolder(join(kept, FILES.photos));
  for (const name of namedPhotos(createRecordSet([...state.records.list(), ...change.put])).keys()) {
    await disk.link(photoPath(folder, name), photoPath(kept, name)).catch(() => {});
  }
  return kept;
}
