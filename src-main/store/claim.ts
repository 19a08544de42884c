import { Failure, messageOf } from '#shared/base/failure';
import { InputError } from '#shared/base/input-error';
import type { SocketAddress } from '../system/local-socket';
import { codeOf, explainDiskError } from './disk';
import { checkDrive } from './drives';
import { checkFormat, type Place } from './layout';
import { takeLock, type Lock, type LOCK_TIMES } from './lock';

export interface ClaimOptions {
  /** Recorded in the lock, so that the command line can reach the app that holds it. */
  socket?: SocketAddress;
  lockTimes?: typeof LOCK_TIMES;
}

/** A library's folder that no other app has open. None of its records has been read. */
export interface Claim {
  /** What a crash had left behind. */
  notes: string[];
  /** False while the disk is full or read-only. */
  isLocked(): boolean;
  ensureLock(): Promise<Lock>;
  release(): Promise<void>;
}

/** For `catch`: lets a full or read-only disk pass, and throws any other error on. */
export function putOffDiskError(folder: string): (error: unknown) => void {
  return (error) => {
    const explained = explainDiskError(error, folder);
    if (!(explained instanceof Failure && explained.code === 'disk')) throw error;
  };
}

/** Locks a library, making its folder if it is new. It throws `LibraryInUse` if another app has it open. */
export async function claimLibrary(place: Place, { socket, lockTimes }: ClaimOptions): Promise<Claim> {
  const { disk, folder } = place;
  await checkDrive(folder);
  await disk.makeFolder(folder).catch((error: unknown) => {
    const isFile = ['EEXIST', 'ENOTDIR'].includes(codeOf(error));
    const cause = isFile
      ? 'It is a file, or inside one. Name a folder.'
      : messageOf(explainDiskError(error, folder));
    throw new InputError(`There can be no library at ${folder}. ${cause}`);
  });
  await checkFormat(place);

  const notes: string[] = [];
  let lock: Lock | undefined;

  async function ensureLock(): Promise<Lock> {
    if (lock) return lock;
    lock = await takeLock(place, socket, lockTimes);
    if (lock.inherited) notes.push('Took over the lock of a process that had ended without freeing it.');
    return lock;
  }

  await ensureLock().catch(putOffDiskError(folder));
  return { notes, isLocked: () => lock !== undefined, ensureLock, release: async () => lock?.release() };
}
