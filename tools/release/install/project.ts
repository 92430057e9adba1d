import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect } from 'vitest';
import { publishedPackages, ROOT } from '../src/packages.js';
import { run, runTool } from '../src/programs.js';

const packages = publishedPackages();
export const core = packages.find(({ manifest }) => manifest.name === '@ops/core');
export const operators = packages.filter((published) => published !== core && published.manifest.exports);

/** A user's environment: nothing from the npm script that runs the tests may lead back to the checkout. */
export const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(PATH|NODE_PATH|NODE_ENV|INIT_CWD|npm_(package|lifecycle)_.*|npm_config_local_prefix)$/i.test(
          name,
        ),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.startsWith(ROOT))
    .join(delimiter),
  FORCE_COLOR: '0',
};

/** An application in a folder of its own, which starts with nothing installed. */
export class Project {
  constructor(readonly folder: string) {
    mkdirSync(folder, { recursive: true });
    this.write('package.json', '{ "private": true, "type": "module" }');
  }

  write(file, text) {
    writeFileSync(join(this.folder, file), text);
  }

  npm(...args) {
    // On Windows npm is a batch file.
    return run('npm', [...args, '--prefer-offline', '--no-audit', '--no-fund'], {
      cwd: this.folder,
      env,
      shell: process.platform === 'win32',
    });
  }

  bash(script, variables = {}) {
    return run('bash', ['-ec', script], { cwd: this.folder, env: { ...env, ...variables } });
  }

  tool(name, args) {
    return runTool(name, args, { cwd: this.folder, env });
  }

  node(file) {
    return run(process.execPath, [file], { cwd: this.folder, env });
  }
}

/** The first example of the installed README, and what its last comment says that it prints. */
export function readmeExample(project, name) {
  const readme = readFileSync(join(project.folder, 'node_modules', name, 'README.md'), 'utf8');
  const [, code] = /```ts\n(.*?)```/s.exec(readme);
  expect(code).toContain(`from '${name}'`);
  return { code, output: `[ ${/\/\/ (.*)\n$/.exec(code)[1]} ]` };
}
