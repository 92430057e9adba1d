import { createHash } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { dataFolder, dataPath, hasData } from '@ops/testing/data';

/** A digest of what a test's result depends on outside the repository, so that a cached pass stands only for the same run. */
export function machineDigest(adapter: string): string {
  const files = hasData ? readdirSync(dataFolder, { recursive: true, encoding: 'utf8' }).sort() : [];
  const data = files.map((file) => {
    const { size, mtimeMs } = statSync(dataPath(file));
    return [file, size, mtimeMs];
  });
  const facts = [process.platform, process.arch, process.version, adapter, hasData, data];
  return createHash('sha256').update(JSON.stringify(facts)).digest('hex');
}
