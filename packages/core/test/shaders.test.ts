import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';

// In webgpu 0.6.2, a `var` without an initialiser inside a loop keeps its value from the turn before instead of
// starting at zero. This test can go once the oldest supported Dawn has that mended.
it('gives every local variable of every shader an initialiser', () => {
  const packages = fileURLToPath(new URL('../..', import.meta.url));
  const shaders = readdirSync(packages)
    .map((name) => join(packages, name, 'src'))
    .flatMap((source) => readdirSync(source, { recursive: true }).map((file) => join(source, file)))
    .filter((file) => file.endsWith('.wgsl'));
  expect(shaders.length).toBeGreaterThan(0);
  expect(shaders.filter((file) => /\bvar \w+: [^=;]+;/.test(readFileSync(file, 'utf8')))).toEqual([]);
});
