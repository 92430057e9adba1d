import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT: string = fileURLToPath(new URL('../../../', import.meta.url));

export interface Manifest {
  readonly name: string;
  readonly version: string;
  /** The command has a `bin` instead. */
  readonly exports?: Record<string, { readonly types: string }>;
  readonly [field: string]: unknown;
}

export interface Package {
  /** From the root of the repository, as git writes it. */
  readonly path: string;
  readonly folder: string;
  readonly manifest: Manifest;
}

export function publishedPackages(root: string = ROOT): Package[] {
  return readdirSync(join(root, 'packages'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => {
      const folder = join(root, 'packages', name);
      const manifest: Manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
      return { path: `packages/${name}`, folder, manifest };
    });
}
