import { OpsError, type OpsErrorCode } from '@ops/core';

/** The errors that the contents of an input can cause. */
const CAUSED_BY_INPUT: readonly OpsErrorCode[] = ['shape', 'dtype', 'index', 'value', 'limit', 'format'];

/** An error's message, without the name of our function that an `OpsError` starts with. Some decoders throw strings. */
export function reasonOf(error: unknown): string {
  if (error instanceof OpsError) return error.message.replace(/^[\w.]+: /, '');
  return error instanceof Error ? error.message : String(error);
}

/** What to tell someone whose job on these files failed. The operators do not know where their tensors came from. */
export function explain(error: unknown, files: readonly string[]): string {
  const blamesInput = error instanceof OpsError && CAUSED_BY_INPUT.includes(error.code) && files.length > 0;
  return blamesInput ? `${listNames(files)}: ${reasonOf(error)}` : reasonOf(error);
}

/** A long list, such as a scan's slices, is given by its ends. */
export const listNames = (names: readonly string[]): string =>
  names.length > 3 ? `${names[0]} to ${names.at(-1)}` : names.join(', ');
