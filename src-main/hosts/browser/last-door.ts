import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { appFolder } from '../../system/folders';
import type { Door } from './gate';
import { keyOf, writePrivately } from './private-files';

// A window that has lost its host keeps trying the same port with the same token, so the next host offers both.

const schema = z.object({ port: z.int().min(1024).max(65535), token: z.string().regex(/^[\w-]{43}$/) });

/** Not in the library, which may be in a shared folder, or on a drive that lets everyone read everything. */
const fileFor = (library: string): string => join(appFolder(), 'browser-hosts', `${keyOf(library)}.json`);

export async function readLastDoor(library: string): Promise<Door | undefined> {
  try {
    return schema.parse(JSON.parse(await readFile(fileFor(library), 'utf8')));
  } catch {
    return undefined;
  }
}

/** It is only a convenience, so a folder that cannot be written to does not stop the app. */
export function rememberDoor(library: string, { port, token }: Door): void {
  try {
    writePrivately(fileFor(library), JSON.stringify({ port, token }));
  } catch {
    // The next start takes a new port.
  }
}

/** The windows have gone on to another library, and must not bring their unsaved edits to this one. */
export async function forgetDoor(library: string): Promise<void> {
  await rm(fileFor(library), { force: true }).catch(() => {});
}
