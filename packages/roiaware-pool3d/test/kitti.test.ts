import { readFileSync } from 'node:fs';
import { pointsInBoxes, readKittiBoxes, roiawarePool3d } from '@ops/roiaware-pool3d';
import { dataPath, hasData, relativeError, run } from '@ops/testing';
import { expectFailure, expectReference, useDevice } from '@ops/testing/suite';
import { describe, expect, it } from 'vitest';
import { CALIB, LABELS } from './kitti-frame.js';
import { floats } from './scenes.js';

const read = (labels, calib, convention = 'mmcv') => readKittiBoxes(labels, calib, { convention });

it('moves boxes into the frame of the LiDAR, in either convention', () => {
  const boxes = (z) => ({
    data: new Float32Array([11, -3, z, 4, 1.5, 2, -Math.PI / 2]),
    shape: [1, 7],
    classes: ['Van'],
  });
  expect(read(LABELS, CALIB)).toEqual(boxes(-1.75));
  expect(read(LABELS, CALIB, 'openpcdet')).toEqual(boxes(-0.75));
  expect(read('', CALIB).shape).toEqual([0, 7]);
});

it('reads files as people save them', () => {
  const edits = [
    (text) => text.replaceAll('\n', '\r\n'),
    (text) => text.replaceAll('\n', '\r'),
    (text) => text.replaceAll(' ', '\t'),
    (text) => `\uFEFF${text.replaceAll('\n', ' \n\n')}`,
    (text) => `# frame 8\n${text.split('\n').reverse().join('\n')}`,
    (text) => text.replace('DontCare', 'dontcare').replace('R0_rect:', 'r0_RECT'),
  ];
  for (const edit of edits) expect(read(edit(LABELS), edit(CALIB))).toEqual(read(LABELS, CALIB));
});

const VAN = LABELS.split('\n')[0];
const withAxes = (matrix) => CALIB.replace('0 -1 0 0 0 0 -1 0 1 0 0 -1', matrix);
const yawOf = (rotationY, calib) => read(VAN.replace(/0$/, rotationY), calib).data[6];

it("takes the yaw from the calibration, unless the axes are within 3 degrees of KITTI's", () => {
  expect(yawOf(0.3, withAxes('1 0 0 0 0 0 -1 0 0 1 0 0'))).toBeCloseTo(-0.3, 6);
  // A left-handed LiDAR has y to the right.
  expect(yawOf(0.3, withAxes('0 1 0 0 0 0 -1 0 1 0 0 0'))).toBeCloseTo(0.3 + Math.PI / 2, 6);
  const facing = (angle) =>
    withAxes(`${Math.sin(angle)} ${-Math.cos(angle)} 0 0 0 0 -1 0 ${Math.cos(angle)} ${Math.sin(angle)} 0 0`);
  expect(yawOf(0.3, facing(0.05))).toBe(Math.fround(-0.3 - Math.PI / 2));
  for (const angle of [0.06, -1, Math.PI])
    expect(yawOf(0.3, facing(angle))).toBeCloseTo(angle - 0.3 - Math.PI / 2, 6);
  const rectifiedSideways = CALIB.replace('1 0 0 0 1 0 0 0 1\nTr', '0 0 1 0 1 0 -1 0 0\nTr');
  expect(yawOf(0.3, rectifiedSideways)).toBeCloseTo(-0.3, 6);
});

it('subtracts an origin before it rounds to float32', async () => {
  const onMap = withAxes('0 -1 0 5000000.125 0 0 -1 0 1 0 0 -1');
  const from = (origin) => readKittiBoxes(LABELS, onMap, { convention: 'mmcv', origin });
  expect([...from([1, 5e6, -2]).data.subarray(0, 3)]).toEqual([10, -2.875, 0.25]);
  await expectFailure(() => from([0, 0]), 'option', /origin must be an array of 3 finite numbers/);
});

it('leaves out results that have only a 2-D box', () => {
  const rows = ['-1 -1 -1 -1000 -1000 -1000', '-1 -1 -1 0 0 0', '2 1.5 4 -1000 -1000 -1000'].map(
    (box) => `Car -1 -1 -10 1 2 3 4 ${box} -10 0.9\n`,
  );
  expect(read(rows.join('') + LABELS, CALIB)).toStrictEqual(read(LABELS, CALIB));
});

it('returns scores, and skips the fields after them', () => {
  const { scores, ...boxes } = read(`${VAN} 0.93\n${VAN} -2.5 7 id_a\n${VAN} id_b\n${VAN}`, CALIB);
  expect(scores).toEqual([0.93, -2.5, Number.NaN, Number.NaN]);
  expect(boxes).toStrictEqual(read(`${VAN}\n`.repeat(4), CALIB));
});

it('reads the tracking set and converted Waymo', () => {
  const tracking = CALIB.replace('R0_rect:', 'R_rect').replace('Tr_velo_to_cam:', 'Tr_velo_cam');
  const dontCare = '0 -1 DontCare -1 -1 -10 1 2 3 4 -1000 -1000 -1000 -10 -1 -1 -1';
  expect(read(`${dontCare}\n0 5 ${VAN} 0.5\n1 5 ${VAN} 0.25`, tracking)).toStrictEqual({
    ...read(`${VAN}\n${VAN}`, CALIB),
    scores: [0.5, 0.25],
    frames: [0, 1],
    trackIds: [5, 5],
  });
  const waymo = `Tr_velo_to_cam_1: 1 0 0 0 0 0 -1 0 0 1 0 0\n${CALIB.replace('_cam:', '_cam_0:')}`;
  expect(read(LABELS, waymo)).toStrictEqual(read(LABELS, CALIB));
});

it.each([
  [`${VAN} ${VAN}`, /line 1 .* 30 fields, enough for two objects/],
  [`${VAN} 0,93`, /'0,93' where a number belongs/],
  [`0 5 ${VAN.replace('Van', '2')}`, /a number for its class/],
  [`0 5 ${VAN.slice(0, -2)}`, /at least 17 fields .* has 16/],
  [VAN.replace('1.5', '-1.5'), /negative size: 2 -1.5 4/],
])('refuses the label %s', (label, message) => expectFailure(() => read(label, CALIB), 'format', message));

it('names what is wrong', async () => {
  await expectFailure(() => read(LABELS, CALIB.replace('R0_rect', 'R1')), 'format', /no R0_rect/);
  await expectFailure(
    () => read(LABELS, CALIB.replace(' 0 -1\n', '\n')),
    'format',
    /Tr_velo_to_cam, on line 3.*12 numbers, but has 10/,
  );
  await expectFailure(
    () => read(LABELS, CALIB.replace('rect: 1', 'rect: 0')),
    'format',
    /R0_rect cannot be inverted/,
  );
  await expectFailure(() => read(LABELS, `${CALIB}R0_rect: 2 0 0 0 1 0 0 0 1`), 'format', /lines 2 and 4/);
  await expectFailure(
    () => read(`\n${LABELS.replace('1.75', '1,75')}`, CALIB),
    'format',
    /line 2 of the labels has '1,75'/,
  );
  await expectFailure(() => read('Car 1 2', CALIB), 'format', /line 1 .* 15 fields .* has 3/);
  await expectFailure(() => read(LABELS, withAxes('1 0 0 0 0 1 0 0 0 0 1 0')), 'format', /z axis 90 degrees/);
  await expectFailure(() => read(Buffer.from(LABELS), CALIB), 'format', /labelText must be a string/);
  await expectFailure(() => readKittiBoxes(LABELS, CALIB), 'option', /convention .* missing/);
  for (const convention of [Symbol('mmcv'), Object.create(null)])
    await expectFailure(() => read(LABELS, CALIB, convention), 'option', /convention must be one of/);
});

describe.skipIf(!hasData)('real sweeps', () => {
  const file = (...parts) => readFileSync(dataPath('roiaware-pool3d', ...parts));

  const floatsIn = (...parts) => new Float32Array(new Uint8Array(file(...parts)).buffer);
  const boxesOf = (frame, convention) =>
    read(String(file('label_2', `${frame}.txt`)), String(file('calib', `${frame}.txt`)), convention);

  describe.each([{ backend: 'cpu' }, { limits: 'default' }])('with %j', (deviceOptions) => {
    const device = useDevice(deviceOptions);
    it.each([
      ['000000', 'mmcv'],
      ['000000', 'openpcdet'],
      ['000008', 'mmcv'],
      ['000008', 'openpcdet'],
    ])('gives the published figures of frame %s for %s', async (frame, convention) => {
      const sweep = floatsIn('velodyne', `${frame}.bin`);
      const count = sweep.length / 4;
      const inputs = {
        rois: boxesOf(frame, convention),
        points: { data: sweep, shape: [count, 4] },
        features: { data: sweep.filter((_, i) => i % 4 === 3), shape: [count, 1] },
      };
      const { pooled, counts } = await run(device(), roiawarePool3d, inputs, { convention, outSize: 14 });
      const averaged = await run(device(), roiawarePool3d, inputs, { convention, outSize: 14, mode: 'avg' });
      JSON.parse(file('boxes', `${frame}.json`)).boxes.forEach((box, index) => {
        const [kept, maxima, averages] = [counts, pooled, averaged.pooled].map(({ data }) => [
          ...data.subarray(index * 14 ** 3, (index + 1) * 14 ** 3),
        ]);
        expect([kept.reduce((a, b) => a + b), kept.filter(Boolean).length, Math.max(...kept)]).toEqual([
          box.publishedPoints,
          box.occupiedVoxels,
          box.fullestVoxel,
        ]);
        expect(maxima.reduce((a, b) => a + b)).toBeCloseTo(box.sumMaxIntensity, 3);
        expect(averages.reduce((a, b) => a + b)).toBeCloseTo(box.sumAvgIntensity, 3);
      });
    });

    it("cuts out the pedestrian of MMDetection3D's database", async () => {
      const sweep = floatsIn('velodyne', '000000.bin');
      const inputs = {
        points: { data: sweep, shape: [sweep.length / 4, 4] },
        boxes: boxesOf('000000', 'mmcv'),
      };
      const { out } = await run(device(), pointsInBoxes, inputs, { convention: 'mmcv' });
      const origin = [...inputs.boxes.data.subarray(0, 3), 0];
      const cutOut = sweep
        .map((value, i) => value - origin[i % 4])
        .filter((_, i) => out.data[Math.floor(i / 4)] === 0);
      expect(relativeError(cutOut, floatsIn('gt_database', '0_Pedestrian_0.bin'))).toBeLessThan(1e-5);
    });

    it('pools a nuScenes sweep, which has five columns', async () => {
      const sweep = floatsIn('nuscenes-lidar-top.pcd.bin');
      const points = { data: sweep, shape: [sweep.length / 5, 5] };
      const rois = floats(JSON.parse(file('nuscenes-boxes.json')).map(({ box }) => box));
      const options = { convention: 'openpcdet', outSize: 6 };
      const { counts } = await expectReference(
        device(),
        roiawarePool3d,
        { rois, points, features: points },
        options,
        0,
      );
      expect(counts.data.reduce((a, b) => a + b)).toBeGreaterThan(500);
    });
  });
});
