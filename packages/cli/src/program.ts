import { explain } from '@ops/jobs/errors';
import { Command, Option } from 'commander';
import { version } from '../package.json';
import type { Job } from './job.js';
import { JOBS } from './jobs/index.js';
import type { Outcome } from './shell/report.js';
import { Session, type SharedFlags } from './shell/session.js';

const exampleOf = ({ name, example }: Job): string => `  ops ${name} ${example}`;

/** The packages' messages advise on options, which a user of the command knows as flags. */
function inTermsOfFlags(message: string, { options }: Command): string {
  const flagOf = (name: string): string | undefined =>
    options.find((option) => option.attributeName() === name)?.long;
  return message
    .replace(/\boption (\w+)/g, (words, name) => flagOf(name) ?? words)
    .replace(/\bbackend: '(\w+)'/g, '--backend $1');
}

async function runJob(job: Job, command: Command): Promise<Outcome> {
  const flags = command.optsWithGlobals<SharedFlags>();
  const session = new Session(job.name, flags);
  try {
    await job.run(command.args, flags as never, session);
    await session.writeOutputs();
  } catch (error) {
    session.fail(inTermsOfFlags(explain(error, command.args), command));
  } finally {
    session.close();
  }
  return session.outcome;
}

export function createProgram(onOutcome: (outcome: Outcome) => void): Command {
  const program = new Command('ops')
    .usage('[job] [files...]')
    .description(
      "Runs one job on your files, or each package's first on generated input. `ops <job> --help` has its options.",
    )
    .version(version)
    .option('--json', 'print the results as JSON, and nothing else on standard output')
    .configureHelp({
      showGlobalOptions: true,
      subcommandTerm: (command) => command.name(),
    })
    .addHelpText('after', `\nExamples:\n${JOBS.map(exampleOf).join('\n')}`)
    .helpCommand(false)
    .showHelpAfterError('`ops --help` lists the jobs.')
    .exitOverride();

  for (const job of JOBS) {
    const command = program
      .command(job.name)
      .usage(`[${job.usage}]`)
      .summary(job.summary)
      .description(`${job.summary[0].toUpperCase()}${job.summary.slice(1)}.`)
      .showHelpAfterError(`\`ops ${job.name} --help\` lists its options.`);
    job.declare(command);
    command
      .addOption(
        new Option(
          '--backend <name>',
          'where to compute; by default webgpu, or cpu if there is no real GPU',
        ).choices(['webgpu', 'cpu']),
      )
      .addHelpText('after', `\nExample:\n${exampleOf(job)}`)
      .action(async () => onOutcome(await runJob(job, command)));
    if (job.writes) command.option('--out <folder>', `where to write ${job.writes}`, 'out');
  }
  return program;
}
