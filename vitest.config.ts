import { join } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte()],
  test: {
    // Under plain Node, importing the real package starts a download of its runtime.
    alias: [
      {
        find: /^electron$/,
        replacement: join(import.meta.dirname, 'tests/unit/main/hosts/electron/fake-electron.ts'),
      },
      // Real threads need the build.
      { find: /^.*\/thread-pool$/, replacement: join(import.meta.dirname, 'tests/unit/support/pool.ts') },
    ],
    include: ['tests/unit/**/*.test.ts'],
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
