import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { loadWgsl } from './tools/build/src/wgsl-loader.js';

export default defineConfig({
  plugins: [{ name: 'wgsl', load: (id) => (id.endsWith('.wgsl') ? loadWgsl(id) : undefined) }],
  test: {
    include: ['test/**/*.test.ts'],
    // A variable, unlike an argument, is part of the hash of turbo's test tasks alone.
    testNamePattern: process.env.OPS_TESTS,
    setupFiles: ['slow-polling', 'time-budget'].map((name) =>
      fileURLToPath(new URL(`tools/testing/src/${name}.ts`, import.meta.url)),
    ),
    // Dawn has crashed under worker threads: https://github.com/dawn-gpu/node-webgpu/issues/13
    pool: 'forks',
    // These only end what hangs, so they leave room for a busy machine. time-budget.ts holds a test to 30 s.
    testTimeout: 180_000 * Math.max(1, Number(process.env.OPS_RUNS ?? 1)),
    hookTimeout: 180_000,
  },
});
