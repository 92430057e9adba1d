#!/usr/bin/env node
import { tmpdir } from 'node:os';
import { CommanderError } from 'commander';
import { JOBS } from './jobs/index.js';
import { createProgram } from './program.js';
import type { Outcome } from './shell/report.js';

// Where this is not set, as on a server, Mesa prints errors. It must be a real folder, since lavapipe keeps its memory there.
if (process.platform === 'linux') process.env.XDG_RUNTIME_DIR ||= tmpdir();

async function runCommand(args: readonly string[]): Promise<Outcome | undefined> {
  let outcome: Outcome | undefined;
  try {
    await createProgram((result) => {
      outcome = result;
    }).parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // Commander has printed its message, which may be the help or the version.
    if (error.exitCode !== 0) outcome = { ok: false, error: error.message.replace(/^error: /, '') };
  }
  if (outcome?.ok === false) process.exitCode = 1;
  return outcome;
}

/** Each package's first job, on generated input. */
async function runTour(json: boolean): Promise<(Outcome | undefined)[]> {
  const outcomes = [];
  for (const job of JOBS.filter((job) => job === JOBS.find((first) => first.package === job.package))) {
    if (!json) console.log(`\n== ${job.name} (${job.package}): ${job.summary}`);
    outcomes.push(await runCommand(json ? [job.name, '--json'] : [job.name]));
  }
  return outcomes;
}

const args = process.argv.slice(2);
const json = args.includes('--json');
const result = await (args.every((arg) => arg === '--json') ? runTour(json) : runCommand(args));
if (json && result) console.log(JSON.stringify(result, null, 2));
