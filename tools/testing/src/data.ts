import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Other people's data, which is not part of the repository: see docs/development.md. */
export const dataFolder: string =
  process.env.OPS_DATA ?? fileURLToPath(new URL('../../../../shared/data', import.meta.url));

export const hasData: boolean = existsSync(dataFolder);

export function dataPath(...parts: string[]): string {
  return join(dataFolder, ...parts);
}
