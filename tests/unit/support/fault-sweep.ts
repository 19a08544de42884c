import { createHash } from 'node:crypto';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { faultyDisk } from './faulty-disk';
import { folderWith } from './folder';
import { storeIn } from './library';
import { IS_RELEASE } from './release';
import { everythingIn } from './whole-library';

const SAMPLED = 2;

const fraction = (...seed) => createHash('sha256').update(seed.join()).digest()[0] / 256;
const coin = (...seed) => fraction(...seed) < 0.5;

/**
 * Runs `trial` with no fault, which gives how many points there are, and then with a fault at each of them. Unless
 * `SANDTABLE_RELEASE=1`, only a few are tried, evenly spaced. The test's name says where they start, so that the tests
 * of one piece of work try different ones.
 */
export async function sweep(trial: (at: number) => Promise<number>) {
  const count = await trial(Infinity);
  const tried = IS_RELEASE ? count : Math.min(count, SAMPLED);
  const start = fraction(expect.getState().currentTestName);
  for (let turn = 0; turn < tried; turn++) {
    const at = Math.floor(((turn + start) * count) / tried);
    expect(await trial(at), `point ${at} is reached`).toBeGreaterThan(at);
  }
  return count;
}

/** What follows the fault at write `at`. With no `after`, the process lives on. A sample has every third. */
export const ENDINGS = [
  ['a full disk', {}],
  ['a kill', { after: () => {} }],
  ['a power cut that loses unsynced names', { after: (disk) => disk.cutPower(() => false) }],
  ['a power cut that keeps names and loses their contents', { after: (disk) => disk.cutPower(() => true) }],
  [
    'a power cut that keeps the ends of writes and not their starts',
    { after: (disk) => disk.cutPower(() => true, 'holed') },
  ],
  [
    'a power cut that keeps some names',
    { after: (disk, at) => disk.cutPower((name) => coin(at, name.replace(/\d/g, ''))) },
  ],
  [
    'a power cut that keeps the other names',
    { after: (disk, at) => disk.cutPower((name) => !coin(at, name.replace(/\d/g, ''))) },
  ],
].filter((_, index) => IS_RELEASE || index % 3 === 0);

/**
 * Runs `work` on a copy of the library with a fault at each write of a `sweep`, and has `judge` look at what reopens.
 * `work` is given the place, and calls `arm` when faults may begin.
 */
export async function atEveryWrite(library, { after }, work, judge) {
  const count = await sweep(async (at) => {
    const folder = folderWith();
    cpSync(library, folder, { recursive: true });
    let seen = -Infinity;
    const disk = faultyDisk(() => {
      if (seen++ > at && after) throw new Error('The process is dead.');
      return seen === at + 1 && 'ENOSPC';
    });
    const done = await work({ disk, folder }, () => (seen = 0)).then(
      () => true,
      () => false,
    );
    const writes = seen;
    if (at === Infinity) expect(done).toBe(true);
    after?.(disk, at);
    // The process that held it is this one, which is not dead.
    rmSync(join(folder, 'lock.json'), { force: true });
    const reopened = await storeIn(folder, { disk: faultyDisk(() => false) });
    expect((await reopened.check()).damage, `write ${at}`).toEqual([]);
    await judge(await everythingIn(reopened), done, folder);
    await reopened.close();
    return writes;
  });
  expect(count).toBeGreaterThan(5);
}
