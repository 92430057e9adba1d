import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { program } from 'commander';
import { apiReports, reportProblems, writeReport } from './api.js';
import { changesetProblems } from './changesets.js';
import { packagingProblems } from './lint.js';
import { publishedPackages, ROOT } from './packages.js';
import { git } from './programs.js';
import { publish } from './publish.js';

const packages = publishedPackages();
const scratch = mkdtempSync(join(tmpdir(), 'ops-release-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

function report(subject: string, problems: readonly string[]): void {
  console.log(problems.length === 0 ? `${subject}: passed` : `${subject}: FAILED\n${problems.join('\n')}`);
  if (problems.length > 0) process.exitCode = 1;
}

program
  .command('api')
  .description("Rewrites each package's api.md")
  .action(() => apiReports(packages, scratch).forEach(writeReport));

program
  .command('check-packages')
  .description('Checks the API reports and the tarballs')
  .action(async () => {
    report('API reports', apiReports(packages, scratch).flatMap(reportProblems));
    const packaging = await Promise.all(packages.map((published) => packagingProblems(published, scratch)));
    report('publint and arethetypeswrong', packaging.flat());
  });

program
  .command('check-changesets')
  .description('Checks that each changed package has a changeset')
  .action(() => {
    if (git(ROOT, 'rev-parse', '--is-shallow-repository') === 'true')
      console.warn(
        'This clone is shallow, so changes since a release may go unseen: `git fetch --unshallow --tags`.',
      );
    report('Changesets', changesetProblems(ROOT));
  });

program
  .command('publish')
  .description('Publishes and tags every version that the registry lacks')
  .action(() => report('Release', publish(ROOT)));

await program.parseAsync();
