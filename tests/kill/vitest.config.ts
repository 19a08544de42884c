import { defineConfig } from 'vitest/config';

export default defineConfig({ test: { include: ['tests/kill/*.test.ts'], testTimeout: 0 } });
