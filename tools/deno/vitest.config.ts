import { fileURLToPath } from 'node:url';
import { kernelPackages } from '@ops/catalog/folders';
import { defineConfig } from 'vitest/config';

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** Every test file but those of the cases, the random shapes and the core's primitives. */
const OTHER_FILES = '**/!(cases|*shapes|primitives).test.ts';

export default defineConfig({
  test: {
    // The CPU backend is the same code everywhere.
    testNamePattern: /^(?!(cases )?CPU )/,
    projects: [
      { extends: pathOf('../../vitest.config.ts'), test: { name: 'deno', root: pathOf('.') } },
      ...kernelPackages.map(({ name, folder }) => ({
        extends: pathOf('../../vitest.config.ts'),
        test: { name, root: folder, exclude: [OTHER_FILES], setupFiles: [pathOf('src/record-shaders.ts')] },
      })),
    ],
  },
});
