import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { Door } from './gate';

// A window that has lost its host keeps trying the same port with the same token, so the next host offers both.

const schema = z.object({ port: z.int().min(1024).max(65535), token: z.string().regex(/^[\w-]{43}$/) });
const fileIn = (library: string): string => join(library, 'browser-host.json');

export async function readLastDoor(library: string): Promise<Door | undefined> {
  try {
    return schema.parse(JSON.parse(await readFile(fileIn(library), 'utf8')));
  } catch {
    return undefined;
  }
}

/** It is only a convenience, so a folder that cannot be written to does not stop the app. */
export async function rememberDoor(library: string, { port, token }: Door): Promise<void> {
  try {
    // A copy of the library may have left the file readable by others, and only a new file takes the mode.
    await rm(fileIn(library), { force: true });
    await writeFile(fileIn(library), JSON.stringify({ port, token }), { mode: 0o600 });
  } catch {
    // The next start takes a new port.
  }
}

/** The windows have gone on to another library, and must not bring their unsaved edits to this one. */
export async function forgetDoor(library: string): Promise<void> {
  await rm(fileIn(library), { force: true }).catch(() => {});
}
