import { dirname, join } from 'node:path';
import { FORMAT_VERSION } from '#shared/app/migrations';
import { createRecordSet } from '#shared/app/record-set';
import { ignoring, replaceFile, TEMPORARY } from './disk';
import { emptyJournal, replay } from './journal';
import { KEPT_FOLDERS } from './kept';
import { FILES, FORMAT_FILE_BYTES, formatIn, setAsidePath, STAGED, type Place } from './layout';
import { endsInNewline } from './lines';
import { migrate } from './migrate';
import { decodeSnapshot } from './snapshot';
import { stateAt, type State } from './state';
import { watchFile, type WatchedFile } from './watched-file';

export interface Loaded {
  /** As much as could be read. */
  state: State;
  damage: string[];
  snapshot: WatchedFile;
  journal: WatchedFile;
  /** Makes an undamaged library ready for writing, under the lock, and says what a crash had left. */
  tidy(): Promise<string[]>;
}

/** Reads a library, and writes nothing. A folder without one reads as an empty library. */
export async function load(place: Place): Promise<Loaded> {
  const { disk, folder } = place;
  const read = (name: string): Promise<Buffer | null> => disk.read(join(folder, name));
  const [format, snapshotBytes, journalBytes] = await Promise.all([
    read(FILES.format),
    read(FILES.snapshot),
    read(FILES.journal),
  ]);
  const { state, badLine } = snapshotBytes
    ? await decodeSnapshot(snapshotBytes)
    : { state: stateAt(0), badLine: null };
  const { torn, damage: journalDamage } = journalBytes ? replay(state, journalBytes) : {};
  state.format = (format && formatIn(format)) || FORMAT_VERSION;
  if (state.format < FORMAT_VERSION) {
    state.records = createRecordSet(await migrate(state.records.list(), state));
    delete state.lines;
  }
  const damage: string[] = [];
  const report = (name: string, fault: string): number => damage.push(`${join(folder, name)} ${fault}.`);
  if (format && !formatIn(format)) report(FILES.format, 'does not say which format the library is in');
  if (badLine) report(FILES.snapshot, `is damaged at line ${badLine}`);
  if (journalDamage) report(FILES.journal, journalDamage);
  if (!journalBytes && (format || snapshotBytes)) report(FILES.journal, 'is missing');
  const journal = watchFile(place, FILES.journal, journalBytes);

  async function tidy(): Promise<string[]> {
    const notes = await removeTemporaryFiles(place);
    if (!journalBytes) await journal.replace(emptyJournal(0));
    else if (torn) {
      const path = await setAside(place, torn);
      await journal.replace(journalBytes.subarray(0, -torn.length));
      notes.push(`The journal's last line was torn, as by a crash while saving. It is set aside in ${path}.`);
    } else if (!endsInNewline(journalBytes)) await journal.append(Buffer.from('\n'));
    // This comes last, so that a folder that has it must have a journal.
    if (!format) {
      // The library's own name is new too. Its parent may be one that we can pass through, but not open.
      await disk.syncFolder(dirname(folder)).catch(ignoring('EACCES', 'EPERM'));
      await replaceFile(disk, join(folder, FILES.format), FORMAT_FILE_BYTES);
      await disk.syncFolder(folder);
    }
    return notes;
  }

  return { state, damage, journal, snapshot: watchFile(place, FILES.snapshot, snapshotBytes), tidy };
}

async function setAside({ disk, folder }: Place, torn: Buffer): Promise<string> {
  const path = setAsidePath(folder, 'torn-line.txt');
  await disk.makeFolder(dirname(path));
  await replaceFile(disk, path, torn);
  await disk.syncFolder(dirname(path));
  return path;
}

async function removeTemporaryFiles({ disk, folder }: Place): Promise<string[]> {
  const inside = async (inner: string): Promise<string[]> =>
    (await disk.list(join(folder, inner))).map((name) => join(inner, name));
  const deeper = (await Promise.all([FILES.games, ...KEPT_FOLDERS].map(inside))).flat();
  // The folder may hold the user's own files, so only our names are looked for.
  const ours = [FILES.format, FILES.snapshot, FILES.journal].flatMap((name) => [
    name + TEMPORARY,
    name + STAGED,
  ]);
  ours.push(FILES.incoming, FILES.restoring + TEMPORARY);
  const notes: string[] = [];
  for (const name of [
    ...ours,
    ...deeper.filter((name) => name.endsWith(TEMPORARY) || name.endsWith(STAGED)),
  ]) {
    const path = join(folder, name);
    if (!(await disk.stamp(path))) continue;
    await disk.remove(path);
    notes.push(`Removed ${path}, a temporary file left by a crash.`);
  }
  return notes;
}
