import { damaged, fuzz } from '@ops/testing/fuzz';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CALIB, LABELS } from './kitti-frame.js';

const READER = { module: new URL('../dist/index.js', import.meta.url), name: 'readKittiBoxes' };
const TOKENS = ['\n', '\r', ' ', ':', '#', '__proto__', 'R0_rect:', 'DontCare'];
const OPTIONS = { convention: 'openpcdet' };

it('reads damaged KITTI files, or refuses them', () => {
  const files = fc.oneof(
    fc.tuple(damaged(LABELS, TOKENS), fc.constant(CALIB)),
    fc.tuple(fc.constant(LABELS), damaged(CALIB, TOKENS)),
  );
  const examples = [
    ['\n'.repeat(2e6), CALIB],
    [LABELS.replace('1.75', `${'1'.repeat(1e6)}x`), CALIB],
    [LABELS, CALIB.repeat(5000)],
    [LABELS.replace('2 1.5 4 3 1.75', '3e38 1.5 4 3 -3e38'), CALIB],
  ];
  const withOptions = (texts) => [...texts, OPTIONS];
  return fuzz(
    READER,
    files.map(withOptions),
    { runs: 1000, examples: examples.map(withOptions) },
    ({ data, shape, classes }) => {
      expect([shape, data.length]).toEqual([[classes.length, 7], 7 * classes.length]);
      expect(data.every(Number.isFinite)).toBe(true);
    },
  );
});
