import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/fuzz/*.test.ts'], testTimeout: 0, execArgv: ['--max-old-space-size=400'] },
});
