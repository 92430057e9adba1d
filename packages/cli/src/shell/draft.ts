import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { attempt, draftOf, isSameFile, SIGNALS, statOf } from './files.js';

export interface Destination {
  path: string;
  /** The input, which is never replaced. */
  source: string;
  overwrite: boolean;
}

function check({ path, source, overwrite }: Destination): void {
  const existing = statOf(path);
  if (!existing) return;
  if (isSameFile(path, source))
    throw new Error(`the result would replace the input ${source}; choose another name`);
  if (!existing.isFile()) throw new Error(`cannot write ${path}: it is not a plain file`);
  if (!overwrite) throw new Error(`${path} exists; give --overwrite to replace it`);
}

/**
 * Runs `work`, in which other programs write the draft of a file that is too large to hold in memory. The file takes its
 * name only if that succeeds. Otherwise, as after Ctrl-C, `signal` stops those programs and the draft is removed.
 */
export async function withDraft(
  destination: Destination,
  work: (draft: string, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const { path } = destination;
  const draft = draftOf(path);
  const programs = new AbortController();
  const cleanUp = (): void => {
    programs.abort();
    // Windows keeps the file until its writer has gone.
    rmSync(draft, { force: true, recursive: true, maxRetries: 5 });
    for (const signal of SIGNALS) process.off(signal, interrupt);
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    cleanUp();
    process.kill(process.pid, signal);
  };

  check(destination);
  attempt(`cannot write ${path}: `, () => writeFileSync(draft, ''));
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    await work(draft, programs.signal);
    // The file may have appeared in the meantime.
    check(destination);
    attempt(`cannot write ${path}: `, () => renameSync(draft, path));
  } finally {
    cleanUp();
  }
}
