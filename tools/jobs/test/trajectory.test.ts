import { readFileSync } from 'node:fs';
import { createDevice } from '@ops/core';
import { rotate } from '@ops/synthetic/pose';
import { dataPath, hasData } from '@ops/testing';
import { describe, expect, it } from 'vitest';
import { align } from '../src/trajectory/align.js';
import { generateTrajectory } from '../src/trajectory/generate.js';
import { pickKeyframes } from '../src/trajectory/keyframes.js';
import { parseTrajectory } from '../src/trajectory/parse.js';
import { poseProblem, solve } from '../src/trajectory/solve.js';
import { inputBytes } from './files.js';

const PLAIN = '10.5 1.25 -2 3e-1 0 0 0 2\n11.5 1.5 -2.5 0.25 0 3 0 -4\n';
const HEADER = 'timestamp tx ty tz qx qy qz qw\n';
const W_FIRST = '1,1.25,-2,0.3,2,0,0,0\n2,1.5,-2.5,0.25,-4,0,3,0\n';
const parse = (text) => parseTrajectory(text).poses;
const parseInput = (name) => parseTrajectory(String(inputBytes(name)));
const closeTo = (poses) =>
  poses.map(({ t, q }) => ({ t: t.map((x) => expect.closeTo(x, 9)), q: q.map((x) => expect.closeTo(x, 9)) }));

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
    [
      "ROS's names",
      `%time,${[...'xyz'].map((a) => `field.pose.position.${a}`)},${[...'wxyz'].map((a) => `field.pose.orientation.${a}`)}\n${W_FIRST}`,
    ],
    [
      'names with spaces',
      `Time,Position X (m),Position Y (m),Position Z (m),Quat W,Quat X,Quat Y,Quat Z\n${W_FIRST}`,
    ],
    ['names in camel case', `t,posX,posY,posZ,rotW,rotX,rotY,rotZ\n${W_FIRST}`],
    ['a title of eight words', `# A walk north and then up the stairs\n${PLAIN}`],
    ['Euler angles too', `t,x,y,z,qw,qx,qy,qz,rx,height\n${W_FIRST.replaceAll('\n', ',5,6\n')}`],
    ['bare letters', `t x y z w x y z\n${W_FIRST}`],
    ["a map's axes", `time;Easting;Northing;Height;q_w;q_x;q_y;q_z\n${W_FIRST.replaceAll(',', ';')}`],
    ["pandas' index", `,time,px,py,pz,qw,qx,qy,qz\n${W_FIRST.replace(/^./gm, '7,$&')}`],
    ['a velocity', `t,x,y,z,qw,qx,qy,qz,vel_x,twist.linear.y\n${W_FIRST.replaceAll('\n', ',5,6\n')}`],
    ['dates', `date,x,y,z,qw,qx,qy,qz\n${W_FIRST.replace(/^./gm, '2024-01-0$&T10:00')}`],
    ['millimetres', 'x [mm],y [mm],z_cm,qx,qy,qz,qw\n1250,-2000,30,0,0,0,1\n1500,-2500,25,0,3,0,-4'],
    ["EuRoC's 17 columns and no header", W_FIRST.replaceAll('\n', `${',0'.repeat(9)}\n`)],
  ])('reads the same with %s', (_, text) => {
    expect(parse(text)).toEqual([
      { t: [1.25, -2, 0.3], q: [0, 0, 0, 1] },
      { t: [1.5, -2.5, 0.25], q: [0, 0.6, 0, -0.8] },
    ]);
  });

  it.each([
    [`${HEADER}1 2 3 4 0 0 1\n${PLAIN}`, /line 2: expected 8 values .* found 7/],
    [`1 2 x 4 0 0 0 1\n${PLAIN}`, /line 1: ty must be a finite number, but is 'x'/],
    [`1${' nan'.repeat(7)}\n${PLAIN}`, /line 1: tx must be a finite number/],
    [`${PLAIN}\r\n1,2,,4,0,0,0,1`, /line 4: expected 8 values/],
    [`${PLAIN}tracking lost`, /line 3: expected 8 values/],
    [`${PLAIN}1 2 3 4 0 0 0 0`, /line 3: the quaternion is zero/],
    [`#N/A 2 3 4 0 0 0 1\n${PLAIN}`, /line 1: timestamp must be a finite number/],
    [HEADER, /it has no rows/],
    [`time x y z roll pitch yaw speed\n${PLAIN}`, /the header names no qx, qy, qz, qw/],
    [`time x y z q0 q1 q2 q3\n${PLAIN}`, /the header names no qx, qy, qz, qw/],
    [`p_x ty tz qx qy qz qw pos_x\n${PLAIN}`, /two columns for tx: p_x and pos_x/],
    [`${HEADER}${PLAIN}Total 2.75 -4.5 0.55 0 3 0 -2`, /line 4: timestamp must be a finite number/],
    [`time a b c att_w att_x att_y att_z\n${PLAIN}`, /the header names no tx, ty, tz, qx, qy, qz$/],
    ['1 0 0 0 1 0 0 0 1 5 6 7', /12 values are not a matrix \[R t\] row by row/],
    ['1 0 0 0 0 1 0 0 0 0 1 0 5 6 7 1', /16 values are not a matrix/],
  ])('is refused where it is wrong (%#)', (text, message) => {
    expect(() => parse(text)).toThrow(message);
  });

  it("reads EuRoC's header", () => {
    expect(parseInput('path-euroc.csv')).toEqual({
      poses: parseInput('path-plain.csv').poses,
      warning: undefined,
    });
  });

  it.each(['poses-kitti.txt', 'poses-euroc.csv'])('has 8 cameras along x in %s', (name) => {
    const cameras = Array.from({ length: 8 }, (_, k) => ({ t: [k / 10, 0, 0], q: [0, 0, 0, 1] }));
    expect(parseInput(name)).toEqual({ poses: cameras, warning: undefined });
  });

  it.each([
    ['', ''],
    ['7 ', ''],
    ['', ' 0 0 0 1'],
    ['7 ', ' 0 0 0 1'],
  ])("reads matrices of any rotation, with '%s' before and '%s' after", (before, after) => {
    const poses = [0, 1, 2, 3].map((largest) => ({
      t: [4, 5, 6],
      q: [0.2, -0.4, 0.4].toSpliced(largest, 0, 0.8),
    }));
    const rows = poses.map(({ t, q }) => {
      const columns = [...[0, 1, 2].map((axis) => rotate(q, [0, 0, 0].with(axis, 1))), t];
      return before + [0, 1, 2].flatMap((row) => columns.map((column) => column[row])).join(' ') + after;
    });
    expect(parse(rows.join('\n'))).toEqual(closeTo(poses));
  });

  it.each([
    [PLAIN, /not of length 1/],
    ['1403636579763555584,4,5,6,1,0,0,0', /if qw comes first/],
  ])('comes with a warning where its columns are in doubt (%#)', (text, warning) => {
    expect(parseTrajectory(text).warning).toMatch(warning);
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

it.each(['path-origin.txt', 'path-utm.txt'])('pulls %s back to 1.63 mm', async (name) => {
  const problem = poseProblem(parseInput(name).poses, {
    patchesPerFrame: 32,
    drift: 0.2,
    loops: true,
    iterations: 10,
  });
  const stages = await solve(await createDevice({ backend: 'cpu' }), problem);
  expect(1000 * stages[10].error).toBeCloseTo(1.63, 2);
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
