import { readFileSync } from 'node:fs';
import { createDevice } from '@ops/core';
import { dataPath, hasData } from '@ops/testing';
import { describe, expect, it } from 'vitest';
import { align } from '../examples/adjust/align.js';
import { pickKeyframes } from '../examples/adjust/keyframes.js';
import { poseProblem, solve } from '../examples/adjust/solve.js';
import { generateTrajectory, parseTrajectory } from '../examples/adjust/trajectory.js';
import { rotate } from '../src/pose.js';

const PLAIN = '10.5 1.25 -2 3e-1 0 0 0 2\n11.5 1.5 -2.5 0.25 0 3 0 -4\n';
const HEADER = 'timestamp tx ty tz qx qy qz qw\n';
const parse = (text) => parseTrajectory(text, 'path.txt');

describe('a trajectory', () => {
  it.each([
    ['spaces', PLAIN],
    ['commas', (HEADER + PLAIN).replaceAll(' ', ',')],
    ['commas and spaces', PLAIN.replaceAll(' ', ', ')],
    ['tabs', PLAIN.replaceAll(' ', '\t')],
    ['semicolons and decimal commas', PLAIN.replaceAll(' ', ';').replaceAll('.', ',')],
    ['quotes', (HEADER + PLAIN).replace(/\S+/g, '"$&"').replaceAll(' ', ',')],
    ['a BOM and CRLF', `\ufeff${PLAIN.replaceAll('\n', '\r\n')}`],
    ['comments and blank rows', `# columns: ${HEADER}${PLAIN.replaceAll('\n', ' # 1 2\n\n,,,\n')}`],
    ['a title and a header', `Desk, run 2\n\n${HEADER}${PLAIN}`],
    ['a column of its own', HEADER.replace('\n', ' note\n') + PLAIN.replaceAll('\n', ' ok\n')],
    ['a header with qw first', '# time x y z qw qx qy qz\n1 1.25 -2 0.3 2 0 0 0\n2 1.5 -2.5 0.25 -4 0 3 0'],
  ])('reads the same with %s', (_, text) => {
    expect(parse(text)).toEqual([
      { t: [1.25, -2, 0.3], q: [0, 0, 0, 1] },
      { t: [1.5, -2.5, 0.25], q: [0, 0.6, 0, -0.8] },
    ]);
  });

  it.each([
    [`${HEADER}1 2 3 4 0 0 1\n${PLAIN}`, /path.txt, line 2: expected 8 values .* found 7/],
    [`1 2 x 4 0 0 0 1\n${PLAIN}`, /line 1: ty must be a finite number, but is 'x'/],
    [`1${' nan'.repeat(7)}\n${PLAIN}`, /line 1: tx must be a finite number/],
    [`${PLAIN}\r\n1,2,,4,0,0,0,1`, /line 4: expected 8 values/],
    [`${PLAIN}tracking lost`, /line 3: expected 8 values/],
    [`${PLAIN}1 2 3 4 0 0 0 0`, /line 3: the quaternion is zero/],
    [`#N/A 2 3 4 0 0 0 1\n${PLAIN}`, /line 1: timestamp must be a finite number/],
    [HEADER, /path.txt has no rows/],
  ])('is refused where it is wrong (%#)', (text, message) => {
    expect(() => parse(text)).toThrow(message);
  });
});

it('aligns by a similarity, but never by a reflection', () => {
  const truth = generateTrajectory().map(({ t }) => t);
  const similar = truth.map((point) => rotate([0.5, 0.5, -0.5, 0.5], point).map((value) => 3 * value + 1));
  expect(align(similar, truth).error).toBeLessThan(1e-12);
  const mirrored = truth.map(([x, y, z]) => [-x, y, z]);
  expect(align(mirrored, truth).error).toBeGreaterThan(0.05);
});

it.each([1, 100])('pulls back a path that goes forward in steps of %i m', async (step) => {
  const cameras = Array.from({ length: 40 }, (_, k) => ({
    t: [step * 3 * Math.sin(k / 10), 0, step * k],
    q: [0, 0, 0, 1],
  }));
  const problem = poseProblem(cameras, { patchesPerFrame: 24, drift: 0.6, loops: true, iterations: 6 });
  const stages = await solve(await createDevice({ backend: 'cpu' }), problem);
  expect(stages[6].error).toBeLessThan(stages[0].error / 10);
});

it.skipIf(!hasData)("pulls TUM's freiburg2_desk back as a float64 solution does", async () => {
  const path = parse(readFileSync(dataPath('schur-e', 'tum-fr2-desk-groundtruth.txt'), 'utf8'));
  const problem = poseProblem(pickKeyframes(path, 0.06), {
    patchesPerFrame: 32,
    drift: 0.2,
    loops: true,
    iterations: 10,
  });
  expect([problem.truth.length, problem.closures.length, problem.scene.ii.shape[0]]).toEqual([
    238, 54, 99392,
  ]);

  const stages = await solve(await createDevice({ backend: 'cpu' }), problem);
  expect(stages[0].cost / 959609).toBeCloseTo(1, 5);
  for (const [iteration, mm] of Object.entries({ 0: 76.323, 1: 14.008, 2: 6.72, 5: 1.901, 10: 0.705 }))
    expect(Math.abs((1000 * stages[iteration].error) / mm - 1)).toBeLessThan(0.01);
});
