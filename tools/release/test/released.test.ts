import { join } from 'node:path';
import { expect, it } from 'vitest';
import { typeErrors } from '../install/type-check.js';
import { run } from '../src/programs.js';

const folder = join(import.meta.dirname, 'released');

it('type-checks a program written against the first release, and every name that it exported', () => {
  expect(typeErrors(folder, ['names.ts', 'program.ts'], { module: 'nodenext', skipLibCheck: true })).toBe('');
});

it('runs that program, with the same results', () => {
  expect(JSON.parse(run(process.execPath, ['--import=tsx', 'program.ts'], { cwd: folder }))).toEqual({
    kernel: [3, 6],
    operators: [[3, 2], [4], [0, 10], [30, 40], [7, 7, 7]],
    files: [5, 1, 2],
    refusal: 'shape',
  });
});
