import { readFile, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { checkSize } from '#shared/formats/limits';
import { InputError } from '#shared/input-error';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'It is a folder. Name a file in it.',
  EACCES: 'You are not allowed to read it.',
  EBUSY: 'Another program has it open. Close it there.',
};

/** Works on a file's bytes, and puts its name before each line of any `InputError`. */
export async function fromFile<Result>(
  file: string,
  work: (bytes: Uint8Array) => Promise<Result>,
): Promise<Result> {
  const unreadable = ({ code = '' }: NodeJS.ErrnoException): never => {
    throw new InputError(CAUSES[code] ?? `It cannot be read (${code}).`);
  };
  try {
    checkSize((await stat(file).catch(unreadable)).size);
    return await work(await readFile(file).catch(unreadable));
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(error.message.replace(/^/gm, () => `${file}: `))
      : error;
  }
}

/** Refuses a path that cannot be written, before the work is done. `input` is a file that must not be replaced. */
export async function checkOutput(output: string, input?: string): Promise<void> {
  const isFolder = (path: string): Promise<boolean> =>
    stat(path).then(
      (found) => found.isDirectory(),
      () => false,
    );
  const refuse = (why: string): never => {
    throw new InputError(`${output}: ${why}`);
  };
  if (input && resolve(output) === resolve(input)) refuse('It is the file that is being read. Name another.');
  if (await isFolder(output)) refuse('It is a folder. Name a file in it.');
  if (!(await isFolder(dirname(output)))) refuse(`There is no folder ${dirname(output)}. Make it first.`);
}
