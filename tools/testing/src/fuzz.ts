import { type ChildProcess, fork } from 'node:child_process';
import fc from 'fast-check';
import { expect } from 'vitest';
import type { Outcome } from './fuzz-child.js';
import { forAll } from './properties.js';

export { damaged } from './fuzz-damage.js';

/** Ample for what a file of a few MB describes. */
const HEAP_MEGABYTES = 128;
/** A reader takes milliseconds, or else minutes because its time is quadratic. */
const DEADLINE_MS = 20_000;
/** An 8-bit float is copied, and then widened to four bytes. */
const BUFFER_BYTES_PER_BYTE = 5;
const SPARE_BUFFER_BYTES = 2 ** 20;

/** An exported function, and the module to import it from. */
export interface Reader {
  module: URL;
  name: string;
}

/** The child's next message. If it misses the deadline it is killed. */
function replyOf(child: ChildProcess): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    const deadline = setTimeout(() => child.kill('SIGKILL'), DEADLINE_MS);
    const died = (status: number | null, signal: string | null): void => {
      clearTimeout(deadline);
      reject(new Error(signal === 'SIGKILL' ? 'the reader hung' : `the reader crashed: ${signal ?? status}`));
    };
    child.once('exit', died).once('message', (outcome: Outcome) => {
      clearTimeout(deadline);
      child.off('exit', died);
      resolve(outcome);
    });
  });
}

/**
 * In a process with capped memory and time, the reader must refuse each list of arguments with a `format` error,
 * or give a result that passes `check`. Both must happen.
 */
export async function fuzz<Args extends unknown[], Result>(
  reader: Reader,
  argumentLists: fc.Arbitrary<Args>,
  trials: { runs: number; examples?: readonly Args[] },
  check: (result: Result, args: Args) => void,
): Promise<void> {
  const child = fork(new URL('./fuzz-child.ts', import.meta.url), [reader.module.href, reader.name], {
    execArgv: ['--import=tsx', `--max-old-space-size=${HEAP_MEGABYTES}`],
    serialization: 'advanced',
  });
  const seen = new Set<string>();
  try {
    await replyOf(child);
    // Without shrinking, which would need a new process after each crash.
    await forAll(fc.noShrink(argumentLists), trials, async (args) => {
      child.send(args);
      const { result, failure, bufferBytes } = await replyOf(child);
      const fileBytes = args.reduce((sum: number, file) => sum + ((file as string).length ?? 0), 0);
      expect(bufferBytes).toBeLessThan(SPARE_BUFFER_BYTES + BUFFER_BYTES_PER_BYTE * fileBytes);
      if (failure === undefined) check(result as Result, args);
      else expect(failure).toBe('format');
      seen.add(failure ?? 'parsed');
    });
  } finally {
    child.kill('SIGKILL');
  }
  expect([...seen].sort()).toEqual(['format', 'parsed']);
}
