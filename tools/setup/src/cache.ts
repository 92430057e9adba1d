import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where a downloaded program is kept, for every clone to share. */
export function cacheFolder(name: string): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'ops', name);
}
