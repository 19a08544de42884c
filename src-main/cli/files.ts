import { readFile, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { checkSize } from '#shared/formats/limits';
import { InputError } from '#shared/input-error';
import { codeOf } from '../store/disk';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'It is a folder. Name a file in it.',
  EACCES: 'You are not allowed to read it.',
  EBUSY: 'Another program has it open. Close it there.',
};

/** Does some work on a file, and puts its name before each line of any `InputError`. */
export async function naming<Result>(file: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const code = codeOf(error);
    const unreadable = /^E[A-Z]+$/.test(code) && (CAUSES[code] ?? `It cannot be read (${code}).`);
    const message = error instanceof InputError ? error.message : unreadable;
    throw message ? new InputError(message.replace(/^/gm, () => `${file}: `)) : error;
  }
}

/** The same, for work on the file's bytes. */
export function fromFile<Result>(
  file: string,
  work: (bytes: Uint8Array) => Promise<Result>,
): Promise<Result> {
  return naming(file, async () => {
    checkSize((await stat(file)).size);
    return work(await readFile(file));
  });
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
