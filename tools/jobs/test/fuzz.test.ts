import { damaged, fuzz } from '@ops/testing/fuzz';
import { expect, it } from 'vitest';

const READER = {
  module: new URL('../src/trajectory/parse.ts', import.meta.url),
  name: 'parseTrajectory',
};
const FILE =
  'Desk\n# timestamp [s] tx (m) ty tz qx qy qz qw\n10.5 1.25 -2 3e-1 0 0 0 2\n11.5,1.5,"-2.5",0.25,0,3,0,-4\n';
const TOKENS = ['\n', '\r', ',', ';', '"', '#', '[', '(', '#N/A', 'inf', '__proto__'];

it('reads a damaged TUM trajectory, or refuses it', () => {
  const examples = [
    ...['1', '[', '(', '"', '#A', ','].map((text) => `${text.repeat(5e5)}x\n${FILE}`),
    ...['x', 'x,', 'x [', 'aB'].map((text) => `${text.repeat(1e4)}\n${FILE}`),
    '0 0 0 0 1.7e308 1.7e308 0 0',
    '0 0 0 0 5e-324 5e-324 0 0',
  ];
  const asArguments = (text) => [text];
  return fuzz(
    READER,
    damaged(FILE, TOKENS).map(asArguments),
    { runs: 1000, examples: examples.map(asArguments) },
    ({ poses }) => {
      const isPose = ({ t, q }) => t.every(Number.isFinite) && Math.abs(Math.hypot(...q) - 1) < 1e-15;
      expect([poses.length > 0, poses.every(isPose)]).toEqual([true, true]);
    },
  );
});
