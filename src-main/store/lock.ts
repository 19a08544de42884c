import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Call } from '#shared/app/api/client';
import { Failure } from '#shared/base/failure';
import { reach, type SocketAddress } from '../system/local-socket';
import { codeOf } from './disk';
import { FILES, type Place } from './layout';

const holderSchema = z.object({
  pid: z.int().positive(),
  computer: z.string(),
  folder: z.string(),
  socket: z.object({ path: z.string(), key: z.string() }).optional(),
});

type Holder = z.infer<typeof holderSchema>;

/** In milliseconds: how often a holder touches the lock, how long a silent one keeps it, and the longest wait. */
export const LOCK_TIMES = { heartbeat: 2000, silence: 8000, patience: 30_000 };

/** Thrown when a running app has the library open. `call` reaches that app. */
export class LibraryInUse extends Failure {
  readonly call: Call;

  constructor(folder: string, call: Call) {
    super('stopped', `The library in ${folder} is already open in Sandtable.`);
    this.call = call;
  }
}

export interface Lock {
  /** Whether it was taken from a process that had died. */
  inherited: boolean;
  held(): Promise<boolean>;
  release(): Promise<void>;
}

/** Takes the library's lock, waiting for a command that has it to finish. */
export async function takeLock(place: Place, socket?: SocketAddress, times = LOCK_TIMES): Promise<Lock> {
  const { disk, folder } = place;
  const path = join(folder, FILES.lock);
  const me: Holder = { pid: process.pid, computer: hostname(), folder: await disk.realPath(folder), socket };
  const mine = Buffer.from(JSON.stringify({ ...me, token: randomUUID() }));
  const began = performance.now();
  // Silence is watched, not read off the file's time: clocks differ, and a laptop that wakes has missed its beats.
  let heard = { beat: NaN, at: began };
  let inherited = false;

  while (!(await tryToCreate(place, path, mine))) {
    const [theirs, stamp] = await Promise.all([disk.read(path), disk.stamp(path)]);
    const holder = theirs && parseHolder(theirs);
    // A lock that names another folder came with a copy of an open library.
    const here = holder?.folder === me.folder;
    const dead = holder?.computer === me.computer && !(here && isRunning(holder.pid));
    // A Mac's name changes with the network, so a socket is tried whatever computer the lock names.
    const call = !dead && here && holder.socket && (await reach(holder.socket));
    if (call) throw new LibraryInUse(folder, call);
    if (stamp?.mtimeMs !== heard.beat) heard = { beat: stamp?.mtimeMs ?? NaN, at: performance.now() };
    if (theirs && (dead || performance.now() - heard.at > times.silence)) {
      if ((await disk.read(path))?.equals(theirs)) await disk.remove(path);
      inherited = true;
    } else if (performance.now() - began > times.patience) {
      const who = holder ? `Sandtable on ${holder.computer} (process ${holder.pid})` : 'another program';
      throw new Failure(
        'stopped',
        `The library in ${folder} is in use by ${who}. Close that, then try again.`,
      );
    } else await sleep(50);
  }

  const held = async (): Promise<boolean> => (await disk.read(path))?.equals(mine) ?? false;
  // A failure here is met again, and reported, at the next append.
  const ifHeld = (act: (path: string) => Promise<void>): Promise<void> =>
    held()
      .then((yes) => (yes ? act(path) : undefined))
      .catch(() => {});
  const heartbeat = setInterval(() => ifHeld(disk.touch), times.heartbeat).unref();
  return {
    inherited,
    held,
    release() {
      clearInterval(heartbeat);
      return ifHeld(disk.remove);
    },
  };
}

async function tryToCreate({ disk }: Place, path: string, bytes: Buffer): Promise<boolean> {
  try {
    await disk.create(path, bytes);
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    // A full disk leaves an empty lock, which the next to come would have to wait out.
    const left = await disk.read(path).catch(() => null);
    if (left?.equals(bytes.subarray(0, left.length))) await disk.remove(path).catch(() => {});
    throw error;
  }
}

function parseHolder(bytes: Buffer): Holder | null {
  try {
    return holderSchema.parse(JSON.parse(bytes.toString()));
  } catch {
    return null;
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
