import { InputError } from '../../base/input-error';
import { isArchive, openArchive, unpack } from '../../files/archive';
import { decodeText, type Content } from '../../files/encoding';
import { checkSize, LIMITS, REMEDIES, tooMany } from '../../files/limits';
import { parseJson } from '../../files/own-file';
import { xmlTree } from '../../files/xml';
import type { Catalogue } from './catalogue';
import { compact } from './compact';
import { isWritten, type Written } from './written';

export interface DataFile {
  name: string;
  content: Content;
}

export interface Watching {
  /** Told before each file how much is done, from 0 to 1. Reading waits for what it gives, so that a window can draw. */
  onProgress?: (done: number, file: string) => unknown;
  /** Reading stops soon after it is aborted, and throws its reason. */
  signal?: AbortSignal;
}

const AGAIN = 'Download it again.';
const ROOTS = ['catalogue', 'gameSystem'];

/** Whether a file in a folder or a zip is worth reading. */
export function mayBeGameData(path: string): boolean {
  return /\.(gstz?|catz?|json|bsr)$/i.test(path) && !/(^|[/\\])(\.[^./\\]|__MACOSX)/.test(path);
}

/** An element with no attributes and a plural name only wraps a list. */
const isList = (name: string, attributes: object): boolean =>
  name.endsWith('s') && name !== 'alias' && Object.keys(attributes).length === 0;

async function documentIn(content: Content): Promise<Written | undefined> {
  checkSize(content.length, LIMITS.fileBytes, 'MB in one file', REMEDIES.malformed);
  const text = (await decodeText(content)).trimStart();
  if (text.startsWith('{'))
    return /"(catalogue|gameSystem)"\s*:\s*\{/.test(text.slice(0, 1000))
      ? parseJson(text, 'game data', AGAIN, LIMITS.catalogueValues)
      : undefined;
  if (!/<(\w+:)?(catalogue|gameSystem)[\s>]/.test(text.slice(0, 4000))) return undefined;
  return xmlTree(text, { isList, what: 'game data', remedy: AGAIN, mostValues: LIMITS.catalogueValues });
}

async function catalogueIn({ name, content }: DataFile): Promise<Catalogue | undefined> {
  const document = await documentIn(content);
  const root = ROOTS.find((key) => isWritten(document?.[key]));
  if (!root) {
    if (/\.(gst|cat)z?$/i.test(name)) throw new InputError(`It is empty, or is not game data. ${AGAIN}`);
    return undefined;
  }
  const catalogue = compact(document![root] as Written, root === 'gameSystem');
  if (!catalogue.id || !catalogue.gameId)
    throw new InputError(`It does not say which game or catalogue it is. ${AGAIN}`);
  return catalogue;
}

/**
 * Every game system and catalogue in some files, loose or zipped, and of two with one id the later revision. Other
 * files are passed over. A damaged one is named in an `InputError`, so that nothing is half added.
 */
export async function readCatalogues(
  files: readonly DataFile[],
  { onProgress, signal }: Watching = {},
): Promise<Catalogue[]> {
  const found = new Map<string, Catalogue>();
  let [bytes, done] = [0, 0];

  async function read(file: DataFile, share: number, depth: number): Promise<void> {
    const { name, content } = file;
    if (typeof content !== 'string' && isArchive(content)) {
      // A repository may hold a .bsr, which holds .catz files.
      if (depth > 2) throw tooMany('zips inside one another', 3, REMEDIES.malformed);
      const archive = await openArchive(content, LIMITS.gameDataBytes - bytes, REMEDIES.gameData);
      const members = [...archive.sizes].filter(([path]) => mayBeGameData(path));
      const size = members.reduce((sum, [, each]) => sum + each, 0);
      checkSize(bytes + size, LIMITS.gameDataBytes, 'MB of game data', REMEDIES.gameData);
      if (members.length === 0 && /\.(gst|cat)z$/i.test(name))
        throw new InputError(`There is no game data in it. ${AGAIN}`);
      for (const [path, each] of members)
        await naming(path.replace(/.*\//, ''), async () => {
          checkSize(each, LIMITS.fileBytes, 'MB in one file', REMEDIES.malformed);
          await read(
            { name: path, content: await unpack(archive, path) },
            (share * each) / (size || 1),
            depth + 1,
          );
        });
      return;
    }
    await onProgress?.(Math.min(done, 1), name.replace(/.*\//, ''));
    signal?.throwIfAborted();
    checkSize((bytes += content.length), LIMITS.gameDataBytes, 'MB of game data', REMEDIES.gameData);
    const catalogue = await catalogueIn(file);
    done += share;
    if (!catalogue) return;
    const key = `${catalogue.gameId} ${catalogue.kind === 'system'} ${catalogue.id}`;
    if (catalogue.revision >= (found.get(key)?.revision ?? -Infinity)) found.set(key, catalogue);
    if (found.size > LIMITS.catalogues) throw tooMany('catalogues', LIMITS.catalogues, REMEDIES.gameData);
  }

  const size = files.reduce((sum, { content }) => sum + content.length, 0);
  checkSize(size, LIMITS.gameDataBytes, 'MB of game data', REMEDIES.gameData);
  for (const file of files) await naming(file.name, () => read(file, file.content.length / (size || 1), 0));
  return [...found.values()];
}

async function naming(name: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (cause) {
    throw name && cause instanceof InputError
      ? new InputError(`${name}: ${cause.message}`, { cause })
      : cause;
  }
}
