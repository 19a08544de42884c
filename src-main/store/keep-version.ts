import { join } from 'node:path';
import { createRecordSet } from '#shared/app/record-set';
import type { Change } from '#shared/records/changes';
import { neededFiles } from '#shared/records/kept-files';
import { replaceFile } from './disk';
import { gamePath } from './games';
import { emptyJournal, journalLine } from './journal';
import { KEPT_FOLDERS, keptPath } from './kept';
import { FILES, FORMAT_FILE_BYTES, setAsidePath, type Place } from './layout';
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
  // The records come first, since they are nowhere else, whereas a kept file that fails here is still in the library.
  for (const inner of KEPT_FOLDERS) await disk.makeFolder(join(kept, inner));
  for (const name of neededFiles(createRecordSet([...state.records.list(), ...change.put])).keys()) {
    await disk.link(keptPath(folder, name), keptPath(kept, name)).catch(() => {});
  }
  return kept;
}
