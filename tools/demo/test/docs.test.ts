import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';

const root = new URL('../../../', import.meta.url);
const pages = [
  'README.md',
  'docs/kernels.md',
  ...readdirSync(new URL('packages', root)).map((name) => `packages/${name}/README.md`),
];

it.each(pages)('prints what the example in %s says it does', (page) => {
  const [, code] = /```ts\n(.*?)```/s.exec(readFileSync(new URL(page, root), 'utf8'));
  const [, promised] = /\/\/ (.*)\n$/.exec(code);
  // Inside this package, so that its imports resolve.
  const script = new URL('../out/example.ts', import.meta.url);
  mkdirSync(new URL('.', script), { recursive: true });
  writeFileSync(script, code);
  const env = { ...process.env, FORCE_COLOR: '0' };
  expect(
    execFileSync(process.execPath, ['--import', 'tsx', fileURLToPath(script)], { encoding: 'utf8', env }),
  ).toContain(`[ ${promised} ]`);
});
