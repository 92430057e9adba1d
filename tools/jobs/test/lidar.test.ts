import { readFileSync } from 'node:fs';
import { createDevice } from '@ops/core';
import { pointsInBoxes } from '@ops/roiaware-pool3d';
import { dataPath, hasData, Random } from '@ops/testing';
import { describe, expect, it } from 'vitest';
import { readScene } from '../src/lidar/read.js';
import { generateScene } from '../src/lidar/scene.js';
import { bytesOf, fileOf, inputBytes, npy } from './files.js';

const [LABEL, CALIB] = ['label.txt', 'calib.txt'].map((name) => String(inputBytes(name)));
const POINTS = [...new Float64Array(new Uint8Array(inputBytes('sweep-float64.npy').subarray(128)).buffer)];

async function load([name, bytes], { label = LABEL, calib = CALIB, ...options } = {}) {
  const warnings = [];
  const files = [fileOf(name, bytes), fileOf('label.txt', label), fileOf('calib.txt', calib)];
  return { ...(await readScene(files, options, (message) => warnings.push(message))), warnings };
}

async function pointsInside({ sweep, columns, boxes }) {
  const device = await createDevice({ backend: 'cpu' });
  const inputs = {
    points: device.tensor(sweep, [sweep.length / columns, columns]),
    boxes: device.tensor(boxes.flat(), [boxes.length, 7]),
  };
  return (await pointsInBoxes(inputs, { convention: 'mmcv' }).read()).filter((box) => box >= 0).length;
}

/** The rows of four floats in a random order, each widened or cut to `width`. */
function shuffled(values, width) {
  const random = new Random(1);
  const rows = Array.from({ length: values.length / 4 }, (_, row) => [random.next(), row]).sort(
    ([a], [b]) => a - b,
  );
  return rows.flatMap(([, row]) =>
    [...values.slice(4 * row, 4 * row + 4), row % 32, 0, 0, 0].slice(0, width),
  );
}

describe('a sweep', () => {
  it.each([
    [['sweep-5.bin'], { columns: 5 }],
    [['sweep-7.bin'], { columns: 7 }],
    [['sweep.pcd.bin', inputBytes('sweep-5.bin')]],
    [['sweep-float64.npy']],
    [['batch.npy', npy([1, 400, 4], bytesOf(Float32Array, POINTS), '<f4')]],
    [['sweep.bin', bytesOf(Float32Array, POINTS)]],
  ])('has its 400 points in the box (%#)', async (file, options) => {
    const scene = await load(file, options);
    expect([scene.sweep.length / scene.columns, await pointsInside(scene), scene.warnings]).toEqual([
      400,
      400,
      [],
    ]);
  });

  it.each([
    [['sweep-5.bin'], /sweep-5.bin: its values look like rows of 5 floats, not 4; .*--columns/],
    [['sweep-7.bin'], /rows of 7 floats/],
    [['odd.bin', 'seven b'], /7 bytes are no whole number of rows of 4 floats; --columns/],
    [['cloud.pcd', Buffer.alloc(16)], /this is a .pcd file/],
    [
      ['turned.npy', npy([4, 400], Buffer.alloc(1600))],
      /a row of x, y and z for each point, but has shape \(4, 400\)/,
    ],
  ])('is refused where it would be misread (%#)', (file, message) =>
    expect(load(file)).rejects.toThrow(message),
  );

  it.each([3, 5, 6, 8])('is seen to have %i columns, though its points are in no order', async (width) => {
    const file = ['a.bin', bytesOf(Float32Array, shuffled(generateScene().sweep, width))];
    await expect(load(file)).rejects.toThrow(`rows of ${width} floats`);
    expect((await load(file, { columns: width })).warnings).toEqual([]);
  });

  it.each([
    [bytesOf(Float64Array, POINTS), {}, /absurd coordinates/],
    [
      bytesOf(
        Float32Array,
        POINTS.map((value) => 1000 * value),
      ),
      {},
      /the unit must be metres/,
    ],
    [
      bytesOf(
        Float32Array,
        POINTS.map((value) => 5e6 + value),
      ),
      {},
      /map coordinates in float32/,
    ],
    [inputBytes('sweep-5.bin'), { columns: 4 }, /look like rows of 5 floats/],
  ])('comes with a warning where it looks wrong (%#)', async (bytes, options, warning) => {
    expect((await load(['a.bin', bytes], options)).warnings).toEqual([expect.stringMatching(warning)]);
  });

  it('keeps its digits in map coordinates', async () => {
    const [east, north] = [500_000.3, 5_400_000.2];
    const moved = POINTS.map((value, i) => value + ([east, north][i % 4] ?? 0));
    const calib = `R0_rect: 1 0 0 0 1 0 0 0 1\nTr_velo_to_cam: 0 -1 0 ${north} 0 0 -1 0 1 0 0 ${-east}`;
    const scene = await load(['map.npy', npy([400, 4], bytesOf(Float64Array, moved), '<f8')], { calib });
    expect(scene.sweep[1] + scene.origin[1]).toBeCloseTo(moved[1], 5);
    expect(scene.boxes[0][1] + scene.origin[1]).toBeCloseTo(north, 5);
    expect([await pointsInside(scene), scene.warnings]).toEqual([400, []]);
  });

  it.skipIf(!hasData).each([
    ['velodyne/000000.bin', 4],
    ['velodyne/000008.bin', 4],
    ['nuscenes-lidar-top.pcd.bin', 5],
  ])('is taken without a doubt from %s, and only with its %i columns', async (path, columns) => {
    const bytes = readFileSync(dataPath('roiaware-pool3d', path));
    expect(await load([path, bytes])).toMatchObject({ columns, warnings: [] });
    const misnamed = [columns === 4 ? 'a.pcd.bin' : 'a.bin', bytes.subarray(0, 80_000)];
    await expect(load(misnamed)).rejects.toThrow(`rows of ${columns} floats`);
  });
});

describe('labels', () => {
  const sweep = inputBytes('sweep-float64.npy');
  const tracking = {
    label: `11 0 ${LABEL.replace('Car', 'Van').trim()} 0.5\n12 3 ${LABEL.trim()} 0.75\n`,
    calib: CALIB.replace('R0_rect:', 'R_rect').replace('Tr_velo_to_cam:', 'Tr_velo_cam'),
  };

  it.each([
    ['0001/000012.npy', tracking],
    ['sweep.npy', { ...tracking, frame: 12 }],
    [
      'sweep.npy',
      { label: `${LABEL.trim()} 0.75`, calib: CALIB.replace('Tr_velo_to_cam', 'Tr_velo_to_cam_0') },
    ],
  ])("give the sweep's own boxes, with their scores (%#)", async (name, options) => {
    const { boxes } = await load(['sweep.npy', sweep]);
    expect(await load([name, sweep], options)).toMatchObject({ boxes, classes: ['Car'], scores: [0.75] });
  });

  it.each([
    [tracking, /label.txt labels several frames.*--frame/],
    [{ frame: 3 }, /label.txt numbers no frames/],
    [{ label: 'Car 0 0' }, /^line 1 of the labels \(label.txt\)/],
    [{ calib: LABEL }, /^the calibration \(calib.txt\) has no/],
  ])('are refused by name (%#)', (options, message) =>
    expect(load(['sweep.npy', sweep], options)).rejects.toThrow(message),
  );
});
