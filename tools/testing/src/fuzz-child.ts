// Calls a reader on each list of arguments that it is sent, and says what came of it.
import { OpsError } from '@ops/core';

export interface Outcome {
  result?: unknown;
  /** An `OpsError`'s code, or else the whole stack. */
  failure?: string;
  /** Of new ArrayBuffers, which the cap on the heap does not count. */
  bufferBytes: number;
}

const [url, name] = process.argv.slice(2);
const read = (await import(url))[name];

process.on('message', (args: unknown[]) => {
  const outcome: Outcome = { bufferBytes: -process.memoryUsage().arrayBuffers };
  try {
    outcome.result = read(...args);
  } catch (error) {
    outcome.failure = error instanceof OpsError ? error.code : String((error as Error).stack);
  }
  outcome.bufferBytes += process.memoryUsage().arrayBuffers;
  process.send?.(outcome);
});
process.send?.('ready');
