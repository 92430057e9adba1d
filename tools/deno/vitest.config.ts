import { fileURLToPath } from 'node:url';
import { kernelPackages } from '@ops/catalog/folders';
import { loadConfigFromFile } from 'vite';
import { defineConfig } from 'vitest/config';

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));
const loaded = await loadConfigFromFile({ command: 'serve', mode: 'test' }, pathOf('../../vitest.config.ts'));

/** Like `npm test` but for its setup files, which suit Dawn's polling and SwiftShader's speed. */
function project(name: string, root: string, files: string): object {
  const own = {
    name,
    root,
    include: [`test/${files}.test.ts`],
    setupFiles: [pathOf('src/record-shaders.ts')],
  };
  return { ...loaded?.config, test: { ...loaded?.config.test, ...own } };
}

export default defineConfig({
  test: {
    // lavapipe compiles on one core, but runs on all.
    maxWorkers: 2,
    // The CPU backend is the same code everywhere.
    testNamePattern: /^(?!(cases )?CPU )/,
    projects: [
      project('deno', pathOf('.'), '*'),
      ...kernelPackages.map(({ name, folder }) => project(name, folder, '{cases,*shapes,primitives}')),
    ],
  },
});
