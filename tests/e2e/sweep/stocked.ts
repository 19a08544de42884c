import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stockLibrary } from '../../unit/support/stocked/library';
import { test as base } from '../support/app';

export type Stock = Awaited<ReturnType<typeof stockLibrary>> & { folder: string };

/** A test whose app opens on its own copy of a library with everything in it, and every name awkward. */
export const test = base.extend<object, { stock: Stock }>({
  stock: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = await mkdtemp(join(tmpdir(), 'sandtable-test-'));
      await use({ ...(await stockLibrary(folder)), folder });
      await rm(folder, { recursive: true, force: true, maxRetries: 5 });
    },
    { scope: 'worker' },
  ],
  async folder({ folder, stock }, use) {
    await cp(stock.folder, join(folder, 'library'), { recursive: true });
    await use(folder);
  },
});
