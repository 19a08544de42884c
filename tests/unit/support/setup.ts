// Runs before each file of unit tests.
import fc from 'fast-check';
import { afterAll, vi } from 'vitest';
import { fuzzing, SEED } from './fuzzing';

fc.configureGlobal({ seed: SEED, ...fuzzing(100) });

// The next file runs in this same process.
afterAll(() => {
  vi.restoreAllMocks().unstubAllEnvs().unstubAllGlobals().useRealTimers();
});
