import { defineConfig } from '@playwright/test';
import endToEnd from '../../playwright.config';

export default defineConfig(endToEnd, {
  testDir: '.',
  testMatch: '*.pictures.ts',
  outputDir: '../../test-results/pictures',
  use: { colorScheme: 'light', timezoneId: 'Europe/London' },
});
