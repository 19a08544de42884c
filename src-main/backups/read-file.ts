import { dirname, sep } from 'node:path';
import { FORMAT_VERSION } from '#shared/app/migrations';
import { counted } from '#shared/base/counted';
import { groupsOf } from '#shared/base/groups';
import { InputError } from '#shared/base/input-error';
import { validate } from '#shared/base/validate';
import { checkJson } from '#shared/files/json-limits';
import { LIMITS, REMEDIES } from '#shared/files/limits';
import { idSchema } from '#shared/records/ids';
import { neededFiles, type Need } from '#shared/records/kept-files';
import type { RecordSet } from '#shared/records/record-set';
import { capitalised } from '#shared/rules/wording';
import { checkRecords } from '../store/check';
import type { Disk } from '../store/disk';
import { readGame } from '../store/games';
import { isIntact, keptFolder, keptPath } from '../store/kept';
import { FILES, formatIn } from '../store/layout';
import type { Replacement } from '../store/restore';
import { checkLibraryJson } from './importable';
import { MANIFEST, manifestSchema, type Manifest } from './manifest';
import { membersOf, unpack, type Member } from './zip';

const MANIFEST_MEGABYTES = 16;

/** A `.sandtable` file that has been checked from end to end. */
export interface LibraryFile extends Replacement {
  madeAt: string;
  contents: RecordSet;
  warnings: string[];
}

interface ReadOptions {
  /** Libraries' folders in which to look for a kept file that the file does not hold, as a backup does not. */
  keptIn?: string[];
  /** A backup that this library made must be restored however large it has grown. */
  unlimited?: boolean;
  signal?: AbortSignal;
}

/** Whatever our readers cannot make sense of, in spite of its checksums, was not written by Sandtable. */
function refuseGarbled(error: unknown): never {
  if (!(error instanceof TypeError || error instanceof SyntaxError)) throw error;
  throw new InputError('It is damaged: what it holds is not a library. Export it again.', { cause: error });
}

/** Gives a member's bytes, or null if there is none. */
type ReadMember = (name: string, megabytes: number, remedy?: string) => Promise<Buffer | null>;

async function openMembers(disk: Disk, path: string, wanted: (name: string) => boolean): Promise<ReadMember> {
  const members = new Map<string, Member>();
  for await (const member of membersOf(disk, path)) if (wanted(member.name)) members.set(member.name, member);
  return async (name, megabytes, remedy) => {
    const member = members.get(name);
    return member ? unpack(member, megabytes, remedy) : null;
  };
}

const holdsRecords = (name: string): boolean =>
  [FILES.format, FILES.snapshot, FILES.journal].includes(name) || name.startsWith(`${FILES.games}/`);

async function manifestIn(member: ReadMember): Promise<Manifest> {
  const format = formatIn((await member(FILES.format, 1)) ?? Buffer.alloc(0));
  if (format && format > FORMAT_VERSION) {
    throw new InputError(
      `It is in format ${format}, from a newer Sandtable; this one reads format ${FORMAT_VERSION}. Update Sandtable to open it.`,
    );
  }
  const bytes = format && (await member(MANIFEST, MANIFEST_MEGABYTES));
  if (!bytes) throw new InputError('It is a zip file, but not a library that Sandtable exported.');
  checkJson(bytes, LIMITS.values, LIMITS.values, REMEDIES.malformed);
  return validate(manifestSchema, JSON.parse(bytes.toString()), `Its ${MANIFEST}`);
}

export async function readManifest(disk: Disk, path: string): Promise<Manifest> {
  const member = await openMembers(disk, path, (name) => name === FILES.format || name === MANIFEST);
  return manifestIn(member).catch(refuseGarbled);
}

const OWNERS: Record<string, [string, string]> = {
  photo: ['entry', 'entries'],
  catalogue: ['game', 'games'],
};

function missingInWords(needs: Need[]): string[] {
  const sentences = groupsOf(needs, ({ noun }) => noun).map((group) => {
    const { noun } = group[0]!;
    const owners = [...new Set(group.map(({ owner }) => `"${owner.name}"`))];
    const whose = counted(owners.length, OWNERS[noun] ?? ['army', 'armies']);
    return `${capitalised(noun)}s are missing for ${whose}, such as ${owners.slice(0, 3).join(', ')}.`;
  });
  return sentences.length > 0 ? [`${sentences.join(' ')} All else is there.`] : [];
}

/** Reads and checks all of a `.sandtable` file, and writes nothing. The caller adds its name to an `InputError`. */
export async function readLibraryFile(
  disk: Disk,
  path: string,
  options: ReadOptions = {},
): Promise<LibraryFile> {
  const { keptIn = [], unlimited, signal } = options;
  // This comes first, so that a file of too many members is refused before any is kept.
  const manifest = await readManifest(disk, path);
  const member = await openMembers(disk, path, holdsRecords);
  const held = new Set(manifest.held);
  const photosApart = held.size === 0 && manifest.photos.length > 0;
  const remedy = photosApart ? `${REMEDIES.library} ${REMEDIES.photosApart}` : REMEDIES.library;
  // It holds a library's files, so the store's own readers check it.
  const read: Disk['read'] = async (name) => {
    const bytes = await member(
      name.replaceAll(sep, '/'),
      unlimited ? Infinity : LIMITS.libraryBytes / 2 ** 20,
      remedy,
    );
    if (bytes && !unlimited) checkLibraryJson(bytes, remedy);
    return bytes;
  };
  // The check calls any game that it cannot read damaged, and one that is past a limit is sound.
  const refusals: unknown[] = [];
  function noteRefusal(error: unknown): never {
    refusals.push(error);
    throw error;
  }
  const place = { disk: { ...disk, read: (name: string) => read(name).catch(noteRefusal) }, folder: '' };
  const { state, damage } = await checkRecords(place).catch(refuseGarbled);
  if (refusals.length > 0) throw refusals[0];
  const records = state.records.list();
  if (records.some(({ kind, id }) => kind === 'game' && !idSchema.safeParse(id).success)) {
    damage.push('A game has an id that cannot name a file.');
  }
  if (damage.length > 0) throw new InputError(`It is damaged. ${damage[0]}`);

  const named = neededFiles(state.records);

  async function keptBeside(name: string): Promise<Buffer | null> {
    for (const folder of [dirname(dirname(path)), ...keptIn]) {
      const bytes = await disk.read(keptPath(folder, name)).catch(() => null);
      if (bytes && isIntact(name, bytes)) return bytes;
    }
    return null;
  }

  /** Those that can be found, in the file's own order, so that none of its members need be kept. */
  async function* kept(): AsyncGenerator<[string, Buffer]> {
    const wanted = new Map([...named.keys()].map((name) => [`${keptFolder(name)}/${name}`, name]));
    for await (const packed of membersOf(disk, path)) {
      const name = wanted.get(packed.name);
      if (!name || !held.has(name)) continue;
      const bytes = await unpack(packed, LIMITS.libraryBytes / 2 ** 20);
      if (!isIntact(name, bytes))
        throw new InputError(`It is damaged. The ${named.get(name)!.noun} ${name} has been altered.`);
      wanted.delete(packed.name);
      yield [name, bytes];
    }
    for (const name of wanted.values()) {
      if (held.has(name))
        throw new InputError(`It is damaged. The ${named.get(name)!.noun} ${name} is missing.`);
      const bytes = state.made.get(name) ?? (await keptBeside(name));
      if (bytes) yield [name, bytes];
    }
  }

  const unfound = new Map(named);
  for await (const [name] of kept()) {
    signal?.throwIfAborted();
    unfound.delete(name);
  }
  return {
    madeAt: manifest.madeAt,
    records,
    contents: state.records,
    warnings: missingInWords([...unfound.values()]),
    readGame: (gameId) => readGame(place, state, gameId),
    kept,
  };
}
