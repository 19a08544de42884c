import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openArchive } from '#shared/files/archive';

/** The path of a library's only backup. */
export const backupIn = (folder) => join(folder, 'backups', readdirSync(join(folder, 'backups'))[0]);

/** What a `.sandtable` file holds, by name. */
export async function membersOf(file) {
  const archive = await openArchive(readFileSync(file));
  const members = {};
  for (const name of archive.sizes.keys()) {
    const pieces = [];
    await archive.stream(name, (piece) => pieces.push(piece));
    members[name] = Buffer.concat(pieces);
  }
  return members;
}
