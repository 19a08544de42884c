import { readFile, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { InputError } from '#shared/base/input-error';
import { quote } from '#shared/base/words';
import type { Assumption, Decoding } from '#shared/files/encoding';
import { checkSize } from '#shared/files/limits';
import { codeOf } from '../store/disk';
import type { Cli } from './conventions';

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

/** The same, for work on the file's bytes. If an encoding is assumed and none was named, `warn` is told. */
export function fromFile<Result>(
  file: string,
  cli: Cli,
  work: (bytes: Uint8Array, decoding: Decoding) => Promise<Result>,
  warn = (text: string): void => cli.warn(`warning: ${file}: ${text}`),
): Promise<Result> {
  const { encoding } = cli;
  let told = encoding !== undefined;
  function onAssumed({ id, label, sample, others }: Assumption): void {
    if (told) return;
    told = true;
    warn(
      `It is not Unicode, and was read as ${label} (${id}), which gives ${quote(sample)}. ` +
        `If that is wrong, give --encoding one of these: ${others.map((other) => `${other.id} (${other.label})`).join(', ')}.`,
    );
  }
  return naming(file, async () => {
    checkSize((await stat(file)).size);
    return work(await readFile(file), { encoding, onAssumed });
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
