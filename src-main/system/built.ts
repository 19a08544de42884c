import { join } from 'node:path';

// Every part of main is built into dist/main, wherever its source lies.

/** The built renderer's folder. */
export const builtRenderer = join(import.meta.dirname, '../renderer');

/** The folder that holds package.json. */
export const packageFolder = join(import.meta.dirname, '../..');

/** The script of a pool's threads. The benchmarks, which are built into dist/bench, use it too. */
export const builtWorker = join(import.meta.dirname, '../main/worker.js');
