import { join } from 'node:path';
import { counted } from '#shared/base/counted';
import { InputError } from '#shared/base/input-error';
import type { LibraryRecord } from '#shared/records/records';
import { renameFile, TEMPORARY } from './disk';
import { readJournal, replay, type Entry } from './journal';
import { FILES, setAsidePath, STAGED, type Place } from './layout';
import type { Reached } from './saved';
import { decodeSnapshot } from './snapshot';
import { advance, stateAt, type State } from './state';

// When two computers write one file, a sync tool keeps the loser under another name. Each tool has its own, in the
// user's language, but all keep the start of the name and its ending: "journal (Ann's conflicted copy).jsonl",
// "journal.sync-conflict-….jsonl", "journal-LAPTOP.jsonl", "journal 2.jsonl".

async function copiesOf({ disk, folder }: Place, file: string): Promise<string[]> {
  const [start, ending] = file.split('.') as [string, string];
  const isCopy = (name: string): boolean =>
    name !== file && name.startsWith(start) && name.includes(`.${ending}`);
  const isOurs = (name: string): boolean => name.endsWith(TEMPORARY) || name.endsWith(STAGED);
  return (await disk.list(folder)).filter((name) => isCopy(name) && !isOurs(name)).sort();
}

/** The names of the conflicted copies of a library's journal. */
export function conflictedCopies(place: Place): Promise<string[]> {
  return copiesOf(place, FILES.journal);
}

/** Whether the changes that a library lacks are in a conflicted copy, because the longer journal lost the conflict. */
export async function isInCopy(
  place: Place,
  revision: number,
  { saved, backedUp }: Reached,
): Promise<boolean> {
  for (const name of await conflictedCopies(place)) {
    const bytes = await place.disk.read(join(place.folder, name));
    const last = (bytes && readJournal(bytes).entries.at(-1)?.revision) ?? 0;
    if ((saved <= revision || saved === last) && backedUp <= last) return true;
  }
  return false;
}

/** How a conflicted copy and the library's own journal went their ways. */
export interface Fork {
  /** The copy's changes that the library is not known to have. */
  changes: Entry[];
  /** The records that those wrote, as they left them. */
  theirs: State;
  /** The ids that the library has written since the two parted. Null if its journal no longer goes back that far. */
  ours: Set<string> | null;
  /** For a copy in an older format: the library's records as they were when it left that format. */
  unmigrated: LibraryRecord[];
  warnings: string[];
}

/** The snapshot that a copy follows, if that lost a conflict too. */
async function snapshotCopy(place: Place, revision: number): Promise<State | undefined> {
  for (const name of await copiesOf(place, FILES.snapshot)) {
    const bytes = await place.disk.read(join(place.folder, name));
    const state = bytes && (await decodeSnapshot(bytes)).state;
    if (state?.revision === revision) return state;
  }
  return undefined;
}

/** The library as it was set aside on leaving a format, if it did and that is still there. */
async function leftIn(
  { disk, folder }: Place,
  format: number,
): Promise<{ state: State; entries: Entry[] } | undefined> {
  const names = await disk.list(join(folder, FILES.setAside));
  const name = names.sort().findLast((it) => it.endsWith(`-format-${format}`));
  if (!name) return undefined;
  const read = (file: string): Promise<Buffer | null> => disk.read(join(folder, FILES.setAside, name, file));
  const [snapshot, journal] = await Promise.all([read(FILES.snapshot), read(FILES.journal)]);
  const state = snapshot ? (await decodeSnapshot(snapshot)).state : stateAt(0);
  if (!state || !journal || replay(state, journal).damage) return undefined;
  return { state, entries: readJournal(journal).entries };
}

export async function readFork(place: Place, name: string): Promise<Fork> {
  if (!(await conflictedCopies(place)).includes(name)) throw new InputError(`${name} is no longer there.`);
  const read = async (file: string): Promise<ReturnType<typeof readJournal>> =>
    readJournal((await place.disk.read(join(place.folder, file))) ?? Buffer.alloc(0));
  const [own, copy] = await Promise.all([read(FILES.journal), read(name)]);
  const [ownStart, start] = [own.heading?.after ?? 0, copy.heading?.after ?? 0];
  // Format 1's journals do not give their format.
  const format = copy.heading?.format ?? 1;
  const old = await leftIn(place, format);
  // An upgrade takes one revision, and starts the journal afresh.
  if (old?.state.revision === ownStart - 1) own.entries = [...old.entries, ...own.entries];
  const mark = ({ revision, at, label }: Entry): string => `${revision} ${at} ${label}`;
  const [ownMarks, marks] = [new Set(own.entries.map(mark)), new Set(copy.entries.map(mark))];
  const shared = copy.entries.findLastIndex((entry) => ownMarks.has(mark(entry))) + 1;
  const changes = copy.entries.slice(shared);
  const snapshot = shared > 0 ? undefined : await snapshotCopy(place, start);
  const theirs = snapshot ?? stateAt(start);
  theirs.format = format;
  for (const change of changes) advance(theirs, change);
  const forkIsKnown = shared > 0 || (start === ownStart && !snapshot);
  const written = own.entries
    .filter((entry) => !marks.has(mark(entry)))
    .flatMap(({ put, remove }) => [...put.map(({ id }) => id), ...remove]);
  const warnings: string[] = [];
  if (!copy.heading || copy.rest.length > 0)
    warnings.push(`It cannot be read from line ${copy.heading ? copy.entries.length + 2 : 1} on.`);
  if (!forkIsKnown && theirs.records.list().length > 0)
    warnings.push('Sandtable cannot tell where the two parted, so some of these changes may be old ones.');
  if (shared === 0 && start > ownStart && !snapshot)
    warnings.push('The other computer’s earlier changes are in a snapshot that is not in this folder.');
  const unmigrated = old?.state.records.list() ?? [];
  return { changes, theirs, ours: forkIsKnown ? new Set(written) : null, unmigrated, warnings };
}

/** A sentence for each conflicted copy. */
export async function describeCopies(place: Place): Promise<string[]> {
  const notes: string[] = [];
  for (const name of await conflictedCopies(place)) {
    const { changes } = await readFork(place, name);
    const last = changes.at(-1);
    const holds = `${counted(changes.length, ['change', 'changes'])} of its own${last ? `, ending with "${last.label}"` : ''}`;
    notes.push(
      `${join(place.folder, name)} is a sync tool's conflicted copy of the journal, with ${holds}. Open Sandtable to see it and bring it in.`,
    );
  }
  return notes;
}

export async function setAsideCopy({ disk, folder }: Place, name: string): Promise<void> {
  await disk.makeFolder(join(folder, FILES.setAside));
  await renameFile(disk, join(folder, name), setAsidePath(folder, name));
  await disk.syncFolder(join(folder, FILES.setAside));
  await disk.syncFolder(folder);
}
