import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import { launchChunks } from './scripts/chunks.js';
import { collectLicences } from './scripts/licences.js';

const inProject = (...parts: string[]): string => join(import.meta.dirname, ...parts);
const pages = readdirSync(inProject('src-renderer')).filter((name) => name.endsWith('.html'));

/** Each font also comes as WOFF, for browsers that cannot run this app. */
const woff2Only: Plugin = {
  name: 'woff2-only',
  enforce: 'pre',
  transform: {
    filter: { id: /@fontsource.*\.css$/ },
    handler: (css) => css.replace(/, url\([^)]+\.woff\) format\('woff'\)/g, ''),
  },
};

const licences = collectLicences();

export default defineConfig({
  root: inProject('src-renderer'),
  plugins: [
    woff2Only,
    launchChunks('client'),
    launchChunks('ssr'),
    licences.plugin(),
    svelte({ configFile: inProject('svelte.config.js') }),
  ],
  worker: { format: 'es', plugins: () => [licences.plugin()] },
  build: {
    emptyOutDir: true,
    reportCompressedSize: false,
    // bits-ui has one entry for all its parts, and without `lazyBarrel` every one of them would be compiled.
    rolldownOptions: { checks: { bundlerTimings: false }, experimental: { lazyBarrel: true } },
  },
  builder: {
    // Otherwise this file is loaded anew for each environment, and each would gather licences of its own.
    sharedConfigBuild: true,
    async buildApp(builder) {
      await Promise.all(Object.values(builder.environments).map((environment) => builder.build(environment)));
      // One is shown in Settings, and the installers lay the other beside the app.
      for (const folder of ['dist/renderer', 'dist'])
        writeFileSync(inProject(folder, 'licences.txt'), licences.text());
    },
  },
  environments: {
    client: {
      build: {
        outDir: inProject('dist/renderer'),
        // The pages' policy allows no fonts from data: addresses, and a file is no slower to read from disk.
        assetsInlineLimit: 0,
        chunkSizeWarningLimit: 2000,
        rolldownOptions: { input: pages.map((name) => inProject('src-renderer', name)) },
      },
    },
    // Main and the command line. Every library is bundled, so the app ships no node_modules.
    ssr: {
      resolve: { noExternal: true, external: ['electron'] },
      build: {
        outDir: inProject('dist/main'),
        target: 'node20.19',
        copyPublicDir: false,
        rolldownOptions: {
          input: {
            cli: inProject('src-main/cli/main.ts'),
            electron: inProject('src-main/hosts/electron/main.ts'),
            worker: inProject('src-main/cli/worker.ts'),
          },
          // Chunks lie beside the entries, so that any of them finds the pages at ../renderer.
          output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
        },
      },
    },
  },
});
