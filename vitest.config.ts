import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

const inTests = (path: string): string => join(import.meta.dirname, 'tests/unit', path);

/** The signs of a test that replaces a module or a global, in a way that would outlast its file. */
const REPLACES = /vi\.(mock|doMock|resetModules)\(|\/(launched|fake-electron)'|fake-indexeddb\/auto/;

const replacing = readdirSync(inTests('.'), { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.test.ts') && REPLACES.test(readFileSync(inTests(path), 'utf8')))
  .map((path) => `tests/unit/${path.replaceAll('\\', '/')}`);

export default defineConfig({
  plugins: [svelte()],
  test: {
    // Under plain Node, importing the real package starts a download of its runtime.
    alias: [
      { find: /^electron$/, replacement: inTests('main/hosts/electron/fake-electron.ts') },
      // Real threads need the build.
      { find: /^.*\/thread-pool$/, replacement: inTests('support/pool.ts') },
    ],
    setupFiles: inTests('support/setup.ts'),
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Loading the source anew for each file takes as long as the tests themselves, so most files share a process.
    projects: [
      {
        extends: true,
        test: { name: 'together', include: ['tests/unit/**/*.test.ts'], exclude: replacing, isolate: false },
      },
      { extends: true, test: { name: 'alone', include: replacing } },
    ],
  },
});
