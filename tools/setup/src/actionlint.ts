// Checks the GitHub workflows with the system's actionlint, or else conda-forge's.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { condaPrefix, isInstalled } from './conda.js';

function findActionlint(): string | undefined {
  if (isInstalled('actionlint')) return 'actionlint';
  if (!isInstalled('micromamba')) return undefined;
  return join(condaPrefix('actionlint', ['actionlint']), 'bin', 'actionlint');
}

const actionlint = findActionlint();
if (actionlint) {
  const { status, error } = spawnSync(actionlint, process.argv.slice(2), { stdio: 'inherit' });
  console.log(`actionlint: ${status === 0 ? 'passed' : `FAILED ${error?.message ?? ''}`}`);
  process.exitCode = status ?? 1;
} else {
  console.warn('WARNING: THE WORKFLOWS WERE NOT CHECKED. Neither actionlint nor micromamba is on the PATH.');
}
