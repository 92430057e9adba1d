import { defineConfig } from 'vitest/config';

// Apart from test/, because these download packages.
export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['*.test.ts'],
    maxWorkers: 2,
    reporters: 'verbose',
    testTimeout: 300_000,
    hookTimeout: 900_000,
  },
});
