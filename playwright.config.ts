import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { chromium, defineConfig } from '@playwright/test';
import { findBrowser, quietFlags } from './src-main/hosts/browser/find-browser';

// The hosts that the tests start inherit this, so they make their PDFs with the same browser.
process.env.SANDTABLE_BROWSER = findBrowser() ?? chromium.executablePath();

/** Debian's Chromium without the browser's own windows, which cost as much as the tests that run in them. */
const SHELL = '/usr/bin/chromium-headless-shell';

export default defineConfig({
  testDir: 'tests/e2e',
  outputDir: 'test-results/e2e',
  fullyParallel: true,
  // The default is half the cores, which on two is no parallel work at all.
  workers: Math.min(availableParallelism(), 4),
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Generous, so that a slow or busy machine fails no test. Speed is the benchmarks' business.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    locale: 'en-GB',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: existsSync(SHELL) ? SHELL : process.env.SANDTABLE_BROWSER,
      args: [...quietFlags, '--disable-gpu'],
    },
  },
});
