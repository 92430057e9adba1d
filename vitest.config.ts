import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { loadWgsl } from './tools/build/src/wgsl-loader.js';

export default defineConfig({
  plugins: [{ name: 'wgsl', load: (id) => (id.endsWith('.wgsl') ? loadWgsl(id) : undefined) }],
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: [fileURLToPath(new URL('tools/testing/src/slow-polling.ts', import.meta.url))],
    // Dawn has crashed under worker threads: https://github.com/dawn-gpu/node-webgpu/issues/13
    pool: 'forks',
    // A software adapter compiles and runs slowly.
    testTimeout: 300_000,
    hookTimeout: 60_000,
  },
});
