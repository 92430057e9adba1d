// Behind the npm scripts: builds the packages, makes sure of a WebGPU adapter, and runs one command.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { adapterEnvironment } from './adapter.js';

const root = fileURLToPath(new URL('../../../', import.meta.url));
const { resolve } = createRequire(import.meta.url);
const turbo = resolve('turbo/bin/turbo');
const tsx = resolve('tsx/cli');
const environment = { ...process.env, TURBO_TELEMETRY_DISABLED: '1' };

function build(): void {
  const built = spawnSync(process.execPath, [turbo, 'build', '--output-logs=errors-only'], {
    cwd: root,
    env: environment,
    encoding: 'utf8',
  });
  if (built.status === 0) return;
  console.error(built.stdout, built.stderr);
  process.exit(1);
}

function run(args: readonly string[], cwd: string, needsAdapter: boolean): never {
  const env = { ...environment, ...(needsAdapter ? adapterEnvironment() : {}) };
  process.exit(spawnSync(process.execPath, args, { cwd, env, stdio: 'inherit' }).status ?? 1);
}

const [command, ...args] = process.argv.slice(2);
// npm runs scripts in the root, but the user's paths start where the user is.
const userFolder = process.env.INIT_CWD ?? process.cwd();
const runsKernels = !args.includes('--help') && !args.includes('-h');

try {
  build();
  if (command === 'start') run([tsx, `${root}tools/demo/src/main.ts`, ...args], userFolder, runsKernels);
  if (command === 'bench') run([tsx, `${root}tools/bench/src/main.ts`, ...args], userFolder, runsKernels);
  // Only two packages at a time: a software adapter compiles on one core, but runs on all.
  if (command === 'test')
    run([turbo, 'test', '--concurrency=2', '--continue', '--output-logs=new-only', ...args], root, true);
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
