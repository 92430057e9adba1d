import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';

it('keeps memory flat over 10,000 calls, and exits by itself', { timeout: 600_000 }, async () => {
  const script = fileURLToPath(new URL('long-run/main.ts', import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, ['--expose-gc', '--import', 'tsx', script]);
  const { inSoftware, samples } = JSON.parse(stdout);
  if (inSoftware) console.warn('A software adapter runs one operator of each package; a GPU runs them all.');

  // The first half compiles the kernels and fills the caches.
  const most = (part, key) => Math.max(...part.map((sample) => sample[key]));
  const [early, late] = [samples.slice(0, 5), samples.slice(5)];
  expect(late).toHaveLength(5);
  for (const key of ['tensors', 'liveBytes', 'pooledBytes', 'peakBytes', 'rss'])
    expect(most(late, key), key).toBeLessThan(1.1 * most(early, key));
});
