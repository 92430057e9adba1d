// Starts vitest in Deno, on lavapipe. The arguments are vitest's.
import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { condaPrefix } from '@ops/setup/conda';
import { lavapipeEnvironment } from '@ops/setup/lavapipe';
import { startRecording } from './recording.js';

const folder = fileURLToPath(new URL('..', import.meta.url));
const deno = join(condaPrefix('deno-2.8', ['deno=2.8']), 'bin', 'deno');
const env = {
  // Most of the time goes into compiling, which lavapipe does sooner for four lanes than for eight.
  LP_NATIVE_VECTOR_WIDTH: '128',
  // Without it, Mesa prints an error in each process.
  XDG_RUNTIME_DIR: tmpdir(),
  ...process.env,
  ...lavapipeEnvironment(),
  // A variable, unlike the flag --unstable-webgpu, also reaches the processes that vitest starts.
  DENO_UNSTABLE_WEBGPU: '1',
  DENO_NO_UPDATE_CHECK: '1',
};

startRecording();
const args = ['run', '--allow-all', 'node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2)];
const { status, error } = spawnSync(deno, args, { cwd: folder, env, stdio: 'inherit' });
if (error) throw error;
process.exitCode = status ?? 1;
