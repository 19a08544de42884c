import { homedir } from 'node:os';
import { isAbsolute, join, resolve, sep } from 'node:path';
import { InputError } from '#shared/base/input-error';
import type { Place } from './layout';

/** The path of a folder as someone typed it. It must be there already, and lie outside the library. */
export async function typedFolder({ disk, folder: library }: Place, typed: string): Promise<string> {
  // Windows' "Copy as path" adds the quotes.
  const path = typed
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .replace(/^~(?=$|[\\/])/, homedir);
  if (!isAbsolute(path)) {
    throw new InputError(`Give the folder's whole path, such as ${join(homedir(), 'Wargames')}.`);
  }
  const real = await disk.realPath(path).catch(() => {
    throw new InputError(`There is no folder ${path}. Make it, or connect its drive.`);
  });
  // The library's own drive may have gone.
  const own = await disk.realPath(library).catch(() => library);
  if ((real + sep).startsWith(own + sep)) {
    throw new InputError(`${path} is in the library itself. Choose a folder outside it.`);
  }
  return resolve(path);
}
