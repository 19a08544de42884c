import { readFile } from 'node:fs/promises';
import { InputError } from '#shared/input-error';

/** Gives a file's bytes to a reader, and puts the file's name before whatever is wrong with it. */
export async function fromFile<Value>(
  file: string,
  read: (bytes: Uint8Array) => Promise<Value>,
): Promise<Value> {
  const bytes = await readFile(file).catch(({ code }: NodeJS.ErrnoException) => {
    const cause = { ENOENT: 'There is no such file', EISDIR: 'It is a folder' }[code ?? ''];
    throw new InputError(`${file}: ${cause ?? `It cannot be read (${code})`}.`);
  });
  return read(bytes).catch((error: unknown) => {
    throw error instanceof InputError ? new InputError(`${file}: ${error.message}`) : error;
  });
}
