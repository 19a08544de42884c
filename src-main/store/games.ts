import { join } from 'node:path';
import { InputError } from '#shared/base/input-error';
import type { GamePart } from '#shared/records/records';
import { replaceFile } from './disk';
import { FILES, type Place } from './layout';
import { decodeLines, encodeLines } from './lines';
import { migrate } from './migrate';
import type { State } from './state';

const EXTENSION = '.jsonl';

export function gamePath(folder: string, gameId: string): string {
  return join(folder, FILES.games, gameId + EXTENSION);
}

/** A game's opening and steps: those in its file, then those in the journal. */
export async function readGame({ disk, folder }: Place, state: State, gameId: string): Promise<GamePart[]> {
  const parts = new Map<string, GamePart>();
  const expected = state.filed.get(gameId);
  if (expected !== undefined) {
    const path = gamePath(folder, gameId);
    const bytes = await disk.read(path);
    const { values, rest } = decodeLines(bytes ?? Buffer.alloc(0));
    // It holds more than expected after a crash between filing the games and writing the snapshot.
    if (rest.length > 0 || values.length < expected) {
      const name = state.records.get('game', gameId)?.name;
      const fault = bytes ? `is damaged at line ${values.length + 1}` : 'is missing';
      throw new InputError(`${path}, which holds the game "${name}", ${fault}. Restore it from a backup.`);
    }
    for (const part of values as GamePart[]) parts.set(part.id, part);
  }
  for (const [id, part] of state.unfiled.get(gameId) ?? []) parts.set(id, part);
  return migrate([...parts.values()], state);
}

/** Moves the parts that are only in the journal into their games' files. Those of a damaged file stay unfiled. */
export async function fileGames(place: Place, state: State): Promise<void> {
  if (state.unfiled.size === 0) return;
  const { disk, folder } = place;
  const counts = new Map<string, number>();
  await disk.makeFolder(join(folder, FILES.games));
  for (const gameId of state.unfiled.keys()) {
    const parts = await readGame(place, state, gameId).catch(unlessDamaged);
    if (!parts) continue;
    await replaceFile(disk, gamePath(folder, gameId), encodeLines(parts));
    counts.set(gameId, parts.length);
  }
  await disk.syncFolder(join(folder, FILES.games));
  await disk.syncFolder(folder);
  for (const [gameId, count] of counts) {
    state.filed.set(gameId, count);
    state.unfiled.delete(gameId);
  }
}

/** For `catch`: null for a game whose file is damaged. Any other error is thrown on. */
function unlessDamaged(error: unknown): null {
  if (error instanceof InputError) return null;
  throw error;
}

/** Deletes the files of removed games. Only a snapshot that no longer lists them makes this safe. */
export async function removeGameFiles({ disk, folder }: Place, state: State): Promise<void> {
  for (const name of await disk.list(join(folder, FILES.games))) {
    const gameId = name.slice(0, -EXTENSION.length);
    // A file that we never wrote, such as a sync tool's conflicting copy, is left alone.
    const removed = name.endsWith(EXTENSION) && state.written.has(gameId) && !state.filed.has(gameId);
    if (removed) await disk.remove(gamePath(folder, gameId));
  }
}
