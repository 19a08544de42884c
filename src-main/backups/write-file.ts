import type { Contents } from '#shared/app/api/library';
import { createRecordSet } from '#shared/app/record-set';
import { holdingsOf } from '#shared/backups/library-file';
import { InputError } from '#shared/base/input-error';
import { LIMITS, REMEDIES } from '#shared/files/limits';
import { neededFiles } from '#shared/records/kept-files';
import type { GamePart } from '#shared/records/records';
import { usersOf, withoutReferences } from '#shared/records/references';
import { emptyJournal } from '../store/journal';
import { isIntact, keptFolder } from '../store/kept';
import { FILES, FORMAT_FILE_BYTES } from '../store/layout';
import { encodeLines } from '../store/lines';
import { encodeSnapshot } from '../store/snapshot';
import { stateAt } from '../store/state';
import type { Store } from '../store/store';
import { isImportable } from './importable';
import { MANIFEST, type Manifest } from './manifest';
import { writeZip, type AddMember } from './zip';

export type Source = Pick<Store, 'read' | 'readGame' | 'readKept'>;

/** A backup leaves its kept files beside it, and is restored however large its records are. */
type Purpose = 'export' | 'backup';

export interface Written extends Manifest {
  /** What could not be read and was left out, and whether an export is too large to import. */
  warnings: string[];
}

/** Null if the game's file is damaged, or the game has been deleted since the records were read. */
async function partsOf(source: Source, gameId: string): Promise<GamePart[] | null> {
  const parts = await source.readGame(gameId).catch((error: unknown) => {
    if (error instanceof InputError) return null;
    throw error;
  });
  if (parts?.length !== 0) return parts;
  return (await source.read()).records.some(({ id }) => id === gameId) ? parts : null;
}

/**
 * Streams a library as a `.sandtable` file: a zip of the files of a library's folder. Edits can go on meanwhile,
 * since a game only gains parts and a kept file never changes.
 */
export async function writeLibraryFile(
  source: Source,
  sink: WritableStream<Uint8Array>,
  { madeAt, purpose, contents }: { madeAt: string; purpose: Purpose; contents?: Contents },
): Promise<Written> {
  const { revision, records: listed, stopped } = contents ?? (await source.read());
  const records = createRecordSet(listed);
  const warnings = stopped ? [`It may not be whole. ${stopped}`] : [];
  const exporting = purpose === 'export';
  return writeZip(sink, async (addMember) => {
    let [members, importable] = [0, true];
    const add: AddMember = (name, bytes, compress) => {
      importable &&= ++members <= LIMITS.libraryFiles;
      return addMember(name, bytes, compress);
    };
    function addRecords(name: string, bytes: Uint8Array): Promise<void> {
      if (exporting) importable &&= isImportable(bytes);
      return add(name, bytes, true);
    }
    await add(FILES.format, FORMAT_FILE_BYTES, false);
    const filed: [string, number][] = [];
    for (const { id, name } of [...records.all('game'), ...records.binned('game')]) {
      const parts = await partsOf(source, id);
      if (parts) {
        await addRecords(`${FILES.games}/${id}.jsonl`, encodeLines(parts));
        filed.push([id, parts.length]);
      } else {
        warnings.push(`The game "${name}" was left out, since its file is damaged or gone.`);
        const put = usersOf(records, [id]).map((user) => withoutReferences(user, new Set([id]), records));
        records.apply({ put, remove: [id] });
      }
    }
    await addRecords(FILES.snapshot, encodeSnapshot(stateAt(revision, records.list(), filed)));
    await add(FILES.journal, emptyJournal(revision), false);
    const needed = neededFiles(records);
    const held: string[] = [];
    for (const [name, { noun, owner }] of exporting ? needed : []) {
      const bytes = await source.readKept(name);
      if (bytes && isIntact(name, bytes)) {
        await add(`${keptFolder(name)}/${name}`, bytes, keptFolder(name) !== FILES.photos);
        held.push(name);
      } else
        warnings.push(`A ${noun} of "${owner.name}" was left out, since its file is missing or altered.`);
    }
    const manifest: Manifest = {
      madeAt,
      revision,
      holdings: holdingsOf(records),
      photos: [...needed.keys()],
      held,
    };
    await add(MANIFEST, Buffer.from(JSON.stringify(manifest)), true);
    if (exporting && !importable) warnings.unshift(`The file is too large to import. ${REMEDIES.library}`);
    return { ...manifest, warnings };
  });
}
