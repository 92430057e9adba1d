import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect } from 'vitest';

export const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), 'ops-cli-'));
afterAll(() => rmSync(scratch, { recursive: true }));

/** Starts the built command in a new folder that holds `files`, by name. `node` has flags for Node itself. */
export function start(args, { files = {}, env = {}, node = [] } = {}) {
  const folder = mkdtempSync(join(scratch, 'run-'));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  const words = typeof args === 'string' ? args.split(' ') : args;
  const child = spawn(process.execPath, [...node, MAIN, ...words], {
    cwd: folder,
    env: { ...process.env, ...env },
  });
  const printed = { stdout: '', stderr: '' };
  for (const name of Object.keys(printed))
    child[name].setEncoding('utf8').on('data', (text) => (printed[name] += text));
  const out = join(folder, 'out');
  const ended = once(child, 'close').then(([status, signal]) => ({
    ...printed,
    status,
    signal,
    out,
    written: existsSync(out) ? readdirSync(out).sort() : [],
  }));
  return { child, folder, ended };
}

export const ops = (...call) => start(...call).ended;

/** A run that ends well. */
export async function succeed(...call) {
  const run = await ops(...call);
  expect(run.status, run.stderr).toBe(0);
  return run;
}

/** What a run that ends well prints for --json. */
export const figuresOf = async (args, options) =>
  JSON.parse((await succeed([...args, '--json'], options)).stdout);
