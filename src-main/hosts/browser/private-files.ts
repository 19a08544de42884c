import { createHash } from 'node:crypto';
import { chmodSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** Names what is kept for a library outside its own folder. */
export const keyOf = (library: string): string =>
  createHash('sha256').update(library).digest('hex').slice(0, 16);

/** Writes a file whole, in a folder that only this user can enter, even if others once could. */
export function writePrivately(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  chmodSync(dirname(path), 0o700);
  writeFileSync(`${path}.tmp`, text, { mode: 0o600 });
  renameSync(`${path}.tmp`, path);
}
