import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { quietFlags } from './src-main/hosts/browser/find-browser';
import { LIGHT_BROWSER, PDF_BROWSER } from './tests/e2e/support/browsers';

// The hosts that the tests start inherit this.
process.env.SANDTABLE_BROWSER = PDF_BROWSER;

export default defineConfig({
  testDir: 'tests/e2e',
  outputDir: 'test-results/e2e',
  fullyParallel: true,
  // One more than the cores, since a test spends part of its time waiting for a frame or a timer.
  workers: Math.min(availableParallelism() + 1, 6),
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Generous, so that a slow or busy machine fails no test. Speed is the benchmarks' business.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    locale: 'en-GB',
    // With no graphics card, each frame of an animation is drawn by the processor.
    reducedMotion: 'reduce',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: LIGHT_BROWSER,
      args: [...quietFlags, '--disable-gpu'],
    },
  },
});
