import { holdingsOf } from '#shared/backups/library-file';
import { InputError } from '#shared/input-error';
import { createRecordSet } from '#shared/library/record-set';
import type { GamePart } from '#shared/library/records';
import { usersOf, withoutReferences } from '#shared/library/references';
import { namedPhotos } from '#shared/photos/files';
import { emptyJournal } from '../store/journal';
import { FILES, FORMAT_FILE_BYTES } from '../store/layout';
import { encodeLines } from '../store/lines';
import { isIntact } from '../store/photos';
import { encodeSnapshot } from '../store/snapshot';
import { stateAt } from '../store/state';
import type { Store } from '../store/store';
import { MANIFEST, type Manifest } from './manifest';
import { writeZip } from './zip';

export type Source = Pick<Store, 'read' | 'readGame' | 'readPhoto'>;

export interface Written extends Manifest {
  /** What could not be read, and was left out. */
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
 * since a game only gains parts and a photo never changes.
 */
export async function writeLibraryFile(
  source: Source,
  sink: WritableStream<Uint8Array>,
  { madeAt, withPhotos }: { madeAt: string; withPhotos: boolean },
): Promise<Written> {
  const { revision, records: listed, stopped } = await source.read();
  const records = createRecordSet(listed);
  const warnings = stopped ? [`It may not be whole. ${stopped}`] : [];
  return writeZip(sink, async (add) => {
    await add(FILES.format, FORMAT_FILE_BYTES, false);
    const filed: [string, number][] = [];
    for (const { id, name } of [...records.all('game'), ...records.binned('game')]) {
      const parts = await partsOf(source, id);
      if (parts) {
        await add(`${FILES.games}/${id}.jsonl`, encodeLines(parts), true);
        filed.push([id, parts.length]);
      } else {
        warnings.push(`The game "${name}" was left out, since its file is damaged or gone.`);
        const put = usersOf(records, [id]).map((user) => withoutReferences(user, new Set([id])));
        records.apply({ put, remove: [id] });
      }
    }
    await add(FILES.snapshot, encodeSnapshot(stateAt(revision, records.list(), filed)), true);
    await add(FILES.journal, emptyJournal(revision), false);
    const photos = namedPhotos(records);
    const held: string[] = [];
    for (const [name, entry] of withPhotos ? photos : []) {
      const bytes = await source.readPhoto(name);
      if (bytes && isIntact(name, bytes)) {
        await add(`${FILES.photos}/${name}`, bytes, false);
        held.push(name);
      } else warnings.push(`A photo of "${entry.name}" was left out, since its file is missing or altered.`);
    }
    const manifest: Manifest = {
      madeAt,
      revision,
      holdings: holdingsOf(records),
      photos: [...photos.keys()],
      held,
    };
    await add(MANIFEST, Buffer.from(JSON.stringify(manifest)), true);
    return { ...manifest, warnings };
  });
}
