import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { apiReports, reportProblems, writeReport } from '../src/api.js';
import { packagingProblems } from '../src/lint.js';
import { scratchFolder } from './scratch.js';

const scratch = scratchFolder();

function builtPackage(name, files) {
  const folder = join(scratch, name);
  const manifest = {
    name,
    version: '1.0.0',
    type: 'module',
    exports: { '.': { types: './index.d.ts', default: './index.js' } },
  };
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries({ 'package.json': JSON.stringify(manifest), ...files }))
    writeFileSync(join(folder, file), text);
  return { path: name, folder, manifest };
}

it('shows a change to a type that is used but not exported', () => {
  function report(type) {
    const declarations = `interface Options {\n  size: ${type};\n}\nexport declare function f(options: Options): void;\nexport {};`;
    return apiReports([builtPackage('surface', { 'index.d.ts': declarations })], scratch)[0];
  }
  const before = report('number');
  writeReport(before);
  expect(reportProblems(before)).toEqual([]);
  expect(reportProblems(report('string'))).toEqual([
    expect.stringMatching(/- +size: number;\n\+ +size: string;/),
  ]);
});

it('reports what publint and arethetypeswrong each find', async () => {
  const broken = builtPackage('broken', { 'index.d.ts': "export * from './absent.js';" });
  expect(await packagingProblems(broken, scratch)).toEqual([
    expect.stringContaining('index.js'),
    expect.stringContaining('InternalResolutionError'),
  ]);
});
