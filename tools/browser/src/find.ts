import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The browser that an environment variable names, or else the first of `names` on the PATH. Debian's name is first. */
export function findBrowser(variable: string, names: readonly string[]): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const found =
    process.env[variable] ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (found) return found;
  throw new Error(
    `The browser was not found. Install it (Debian: ${names[0]}), or set ${variable} to its path.`,
  );
}
