import { isArchive, openArchive } from '../../files/archive';
import type { Content } from '../../files/encoding';
import { mayBeGameData } from '../files/read';

/** How much of a file's start `opensAsGameData` looks at. */
export const OPENING_BYTES = 4000;

export const isNamedAsGameData = (name: string): boolean => /\.(gstz?|catz?|bsr)$/i.test(name);

export function opensAsGameData(content: Content): boolean {
  const start = content.slice(0, OPENING_BYTES);
  // As ASCII, which serves for UTF-16 too once the zeros are gone.
  const opening = (typeof start === 'string' ? start : String.fromCharCode(...start))
    .replaceAll('\0', '')
    .replace(/<\?.*?\?>|<!--.*?-->/gs, '');
  return /^[^<{\w]*(<(\w+:)?(catalogue|gameSystem)[\s>]|\{\s*"(catalogue|gameSystem)"\s*:\s*\{)/.test(
    opening,
  );
}

/** Whether a file is a catalogue, a game system or a zip of them, whatever it is called. */
export async function holdsGameData(content: Content): Promise<boolean> {
  if (typeof content === 'string' || !isArchive(content)) return opensAsGameData(content);
  const archive = await openArchive(content);
  const paths = [...archive.sizes.keys()].filter(mayBeGameData);
  if (paths.some(isNamedAsGameData)) return true;
  for (const path of paths) {
    let opens: boolean | undefined;
    await archive.stream(path, (piece) => (opens ??= opensAsGameData(piece)));
    if (opens) return true;
  }
  return false;
}
