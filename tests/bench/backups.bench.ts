import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { makeBackup } from '../../src-main/backups/shelf';
import { addPhoto } from '../../src-main/server/routes/photos';
import { realDisk } from '../../src-main/store/disk';
import { openStore } from '../../src-main/store/store';
import { runCli } from '../e2e/support/processes';
import { withFolder } from './support/browser';
import { timeOnce, type Measurement } from './support/measure';

const [ENTRIES, PHOTOS, PHOTO_BYTES] = [50_000, 250, 4_000_000];

async function timeCommand(...args: string[]): Promise<number> {
  return timeOnce(async () => {
    const { code, stderr } = await runCli(...args);
    if (code !== 0) throw new Error(stderr);
  });
}

export default (): Promise<Measurement[]> =>
  withFolder(async (root) => {
    const [folder, file] = [join(root, 'from'), join(root, 'all.sandtable')];
    const store = await openStore(folder);
    const put = [];
    for (let n = 0; n < ENTRIES; n++) {
      // Main never decodes a photo, and random bytes compress no better than one.
      const stored =
        n < PHOTOS && (await addPhoto(store, randomBytes(PHOTO_BYTES).fill('\xff\xd8\xff', 0, 3, 'latin1')));
      const photos = stored ? [{ ...stored, width: 4000, height: 3000 }] : undefined;
      put.push({
        kind: 'entry',
        id: `e${n}`,
        name: `Regiment ${n}`,
        ownership: 'owned',
        counts: { painted: 24 },
        photos,
      } as const);
    }
    await store.apply({ label: 'Import', put, remove: [] }, 0);
    await store.read();
    const backup = await timeOnce(() => makeBackup({ disk: realDisk, folder }, store, new Date()));
    await store.close();
    const times = {
      'back up': backup,
      export: await timeCommand('export', '-o', file, '--library', folder),
      import: await timeCommand('import', file, '--library', join(root, 'to')),
    };
    return Object.entries(times).map(([work, figure]) => ({
      work: `50,000 entries and 1 GB of photos: ${work}`,
      figure,
      unit: 'ms',
    }));
  });
