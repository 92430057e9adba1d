import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { filesIn, ROOT, read } from './manual.js';

const operators = filesIn('packages').filter((folder) => !['core', 'cli'].includes(basename(folder)));

/** An empty folder with nothing installed but these packages. */
function projectWith(...packages) {
  const project = mkdtempSync(join(tmpdir(), 'ops-example-'));
  onTestFinished(() => rmSync(project, { recursive: true }));
  mkdirSync(join(project, 'node_modules/@ops'), { recursive: true });
  for (const folder of packages)
    symlinkSync(join(ROOT, folder), join(project, 'node_modules/@ops', basename(folder)), 'junction');
  return project;
}

describe.each(operators)('%s', (folder) => {
  const examples = filesIn(`${folder}/examples`);

  it('has one or two examples', () => {
    expect([1, 2]).toContain(examples.length);
  });

  it.each(examples)('prints what %s says it does, in an empty project', (example) => {
    const cwd = projectWith('packages/core', folder);
    cpSync(join(ROOT, example), join(cwd, basename(example)));
    const printed = execFileSync(process.execPath, [basename(example)], { cwd, encoding: 'utf8' });
    expect(printed).toBe(/\n\/\/ Prints: (.*\n)$/.exec(read(example))[1]);
  });
});
