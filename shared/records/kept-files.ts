import { z } from 'zod';
import type { RecordKind } from './kinds';
import type { Records } from './records';
import { kindsIn } from './references';

// What is large and never changes is kept outside the journal, in a file named by its hash, and read only when needed.

/** Its SHA-256 and its ending. Such a name cannot lead out of its folder. */
export const keptNameSchema = z.string().regex(/^[\da-f]{64}\.[a-z\d]{1,8}$/);

export const keptEndingSchema = z.string().regex(/^[a-z\d]{1,8}$/);

export const isKeptName = (name: string): boolean => keptNameSchema.safeParse(name).success;

/** Puts a file in the library, and gives its name once it is safe on disk. A record may then name it. */
export type Keep = (bytes: Uint8Array<ArrayBuffer>, ending: string) => Promise<string>;

export interface FileKeeper {
  keep: Keep;
  /** Reads files of JSON, after which `Records.document` gives them. One that was lost is looked for again. */
  readDocuments(names: readonly string[]): Promise<void>;
}

/** Why the library needs a file. */
export interface Need {
  /** What it is to its owner: "photo", "roster". */
  noun: string;
  owner: { name: string };
}

/** Every file that the library needs, the bin's included, by its name. */
export function neededFiles(records: Records): Map<string, Need> {
  const needed = new Map<string, Need>();
  for (const kind of kindsIn(records)) {
    const { files } = records.kinds[kind] as RecordKind<unknown>;
    if (!files) continue;
    for (const owner of [...records.binned(kind), ...records.all(kind)])
      for (const name of files.names(owner))
        needed.set(name, { noun: files.noun, owner: owner as Need['owner'] });
  }
  return needed;
}
