import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Dawn has crashed under worker threads: https://github.com/dawn-gpu/node-webgpu/issues/13
    pool: 'forks',
    // A software adapter compiles and runs slowly.
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
