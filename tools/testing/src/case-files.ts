import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseCase, type Suite } from './case.js';
import { dataFolder, dataPath, hasData } from './data.js';

export interface CaseFile {
  /** The file's, and its variant's. */
  name: string;
  op: string;
  bytes: Uint8Array;
  variant: object;
  isCostly: boolean;
}

function readFolder(folder: string, { costly, variants }: Suite): CaseFile[] {
  return readdirSync(folder).flatMap((file) => {
    const name = basename(file, '.safetensors');
    const bytes = readFileSync(join(folder, file));
    const { op } = parseCase(bytes);
    const plain = { name, op, bytes, variant: {}, isCostly: costly?.includes(name) ?? false };
    const varied = variants?.[op]?.map((variant) => ({
      ...plain,
      name: `${name} (${Object.values(variant).join(', ')})`,
      variant,
    }));
    return varied ?? [plain];
  });
}

/** The cases in a package's `test` folder, and those derived from real data if that is at hand. */
export function readCaseFiles(
  name: string,
  tests: URL,
  suite: Suite,
): { own: CaseFile[]; derived: CaseFile[] } {
  if (!hasData) console.warn(`There is no real data in ${dataFolder}, so only generated input is tested.`);
  const folder = dataPath(name, 'cases');
  return {
    own: readFolder(fileURLToPath(new URL('cases', tests)), suite),
    derived: existsSync(folder) ? readFolder(folder, suite).filter(({ op }) => op in suite.operators) : [],
  };
}
