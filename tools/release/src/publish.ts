import { changesetProblems, pendingChangesets } from './changesets.js';
import { git, runTool } from './programs.js';

export function releaseObstacles(root: string): string[] {
  const found = changesetProblems(root);
  if (git(root, 'branch', '--show-current') !== 'main') found.push('Releases are made from main.');
  if (git(root, 'status', '--porcelain')) found.push('There are uncommitted changes.');
  if (pendingChangesets(root).length > 0)
    found.push('Changesets are pending: run `npm run changeset version`, and commit the result.');
  return found;
}

/** Publishes and tags every version that the registry lacks, or else returns why it will not. */
export function publish(root: string): string[] {
  const found = releaseObstacles(root);
  // All is built. Six prepacks at once could rewrite the core's files while they are being packed.
  const env = { ...process.env, npm_config_ignore_scripts: 'true' };
  if (found.length === 0) runTool('changeset', ['publish'], { cwd: root, env, stdio: 'inherit' });
  return found;
}
