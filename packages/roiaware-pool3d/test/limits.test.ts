import {
  planRois,
  pointsInBoxes,
  roiawarePool3d,
  roiawarePool3dBackward,
  roiawarePool3dSparse,
  roiawarePool3dSparseBackward,
} from '@ops/roiaware-pool3d';
import { assertClose, disposeResult, run } from '@ops/testing';
import {
  crampedDevice,
  crampedHalfDevice,
  expectEachClose,
  expectFailure,
  expectRefusal,
  repeated,
  requireHardware,
  useDevice,
} from '@ops/testing/suite';
import { describe, expect, it } from 'vitest';
import { denseShape, eighths, floats, planned, scene, withGradient } from './scenes.js';

const CRAMPED_BYTES = 16_384;
const DEFAULT_BYTES = 2 ** 27;
const MMCV = { convention: 'mmcv' };

const cpu = useDevice({ backend: 'cpu' });
const eachRepeated = (tensors, length) =>
  Object.fromEntries(Object.entries(tensors).map(([name, tensor]) => [name, repeated(tensor, 0, length)]));

/** Rows spread evenly over `length`, from the last one back, with `filler` between them. */
function spread({ data, shape: [rows, ...others] }, length, filler) {
  const width = data.length / rows;
  const out = new data.constructor(length * width).fill(filler);
  for (let row = 0; row < rows; row++)
    out.set(data.subarray(row * width, (row + 1) * width), width * spreadRow(row, rows, length));
  return { data: out, shape: [length, ...others] };
}
const spreadRow = (row, rows, length) =>
  row < 0 ? row : length - 1 - (rows - 1 - row) * Math.floor(length / rows);
const spreadIndices = ({ data, shape }, rows, length) => ({
  data: data.map((row) => spreadRow(row, rows, length)),
  shape,
});

/** A few boxes again and again must give their results again and again, and the sum of their gradients. */
async function expectRepeatedBoxes(device, small, boxes, options) {
  const [period] = small.rois.shape;
  const inputs = { ...small, rois: repeated(small.rois, 0, boxes) };
  const reference = await run(cpu(), roiawarePool3d, small, options);
  expectEachClose(await run(device, roiawarePool3d, inputs, options), eachRepeated(reference, boxes), 0);

  const gradOut = eighths(denseShape(small, options), 1, -1, 1);
  const repeatsOf = (i) => Math.ceil((boxes - Math.floor((i * period) / gradOut.data.length)) / period);
  const summed = { ...gradOut, data: gradOut.data.map((value, i) => value * repeatsOf(i)) };
  expectEachClose(
    await run(device, roiawarePool3dBackward, { ...inputs, gradOut: repeated(gradOut, 0, boxes) }, options),
    await run(cpu(), roiawarePool3dBackward, { ...small, gradOut: summed }, options),
    0,
  );
}

describe.each([
  ['a cramped binding', CRAMPED_BYTES, () => crampedDevice(CRAMPED_BYTES)],
  ['the default binding, in more than 65,535 workgroups,', DEFAULT_BYTES, { limits: 'default' }],
])('filling %s', (_, bytes, options) => {
  const device = useDevice(options);
  const test = (name, body) =>
    it(name, (context) => {
      if (bytes > CRAMPED_BYTES) requireHardware(device(), context);
      return body();
    });
  const mostPoints = Math.floor(bytes / 12);

  test('with a dense result', () =>
    expectRepeatedBoxes(device(), scene(35, 90, 2, { reach: 8 }), bytes / 64, {
      ...MMCV,
      outSize: [2, 2, 2],
    }));

  test('with points and their features', async () => {
    const options = { ...MMCV, outSize: [3, 2, 2], maxPointsPerVoxel: 4 };
    const small = scene(5, 300, 3);
    const gradOut = eighths(denseShape(small, options), 1, -1, 1);
    const inputs = {
      ...small,
      points: spread(small.points, mostPoints, 99),
      features: spread(small.features, mostPoints, 99),
    };
    const both = (inputs, options) => {
      const { gradOut, ...others } = inputs;
      return { ...roiawarePool3d(others, options), ...roiawarePool3dBackward(inputs, options) };
    };
    const { argmax, gradFeatures, ...others } = await run(cpu(), both, { ...small, gradOut }, options);
    const expected = {
      ...others,
      argmax: spreadIndices(argmax, 300, mostPoints),
      gradFeatures: spread(gradFeatures, mostPoints, 0),
    };
    for (const operator of [both, planned(both)])
      expectEachClose(await run(device(), operator, { ...inputs, gradOut }, options), expected, 0);
  });

  test('with boxes', async () => {
    const boxes = Math.floor(bytes / 28);
    const { rois, points, features } = scene(9, 7, 1);
    const many = spread(rois, boxes, -1);
    const { out } = await run(cpu(), pointsInBoxes, { boxes: rois, points }, MMCV);
    expectEachClose(
      await run(device(), pointsInBoxes, { boxes: many, points }, MMCV),
      { out: spreadIndices(out, 9, boxes) },
      0,
    );
    const options = { ...MMCV, outSize: 1, mode: 'avg', want: ['pooled'] };
    const { pooled } = await run(cpu(), roiawarePool3d, { rois, points, features }, options);
    expectEachClose(
      await run(device(), roiawarePool3d, { rois: many, points, features }, options),
      { pooled: spread(pooled, boxes, 0) },
      1e-6,
    );
  });

  test('with the points of pointsInBoxes, or with its result', async () => {
    const { rois: boxes, points } = scene(32, 101, 0, { reach: 6 });
    for (const [mode, length] of [
      ['first', mostPoints],
      ['all', bytes / 4 / 32],
    ]) {
      const reference = await run(cpu(), pointsInBoxes, { boxes, points }, { ...MMCV, mode });
      const results = await run(
        device(),
        pointsInBoxes,
        { boxes, points: repeated(points, 0, length) },
        { ...MMCV, mode },
      );
      expectEachClose(results, eachRepeated(reference, length), 0);
    }
  });

  test('with a sparse result, which one more box overfills', async () => {
    // A point in each voxel, in order.
    const cells = Array.from({ length: 64 }, (_, voxel) => [voxel >> 4, (voxel >> 2) % 4, voxel % 4]);
    const [points, features] = [
      floats(cells.map((cell) => cell.map((at) => at + 0.5))),
      eighths([64, 4], 1, -1, 1),
    ];
    const inputsWith = (boxes) => ({
      rois: repeated(floats([[2, 2, 0, 4, 4, 4, 0]]), 0, boxes),
      points,
      features,
    });
    const options = { ...MMCV, outSize: 4 };
    const [rows, boxes] = [bytes / 16, bytes / 16 / 64];
    const expected = eachRepeated(await run(cpu(), roiawarePool3dSparse, inputsWith(1), options), rows);
    for (let row = 0; row < rows; row++) expected.coords.data[4 * row] = row >> 6;
    expectEachClose(await run(device(), roiawarePool3dSparse, inputsWith(boxes), options), expected, 0);
    expectEachClose(
      await run(
        device(),
        roiawarePool3dSparseBackward,
        { ...inputsWith(boxes), gradOut: expected.pooled },
        options,
      ),
      { gradFeatures: { ...features, data: features.data.map((value) => value * boxes) } },
      0,
    );
    // Only the GPU can count the rows, so this refusal comes after the scratch memory.
    const message = new RegExp(`Sparse: .*${bytes + 1024} bytes, but the limit is ${bytes}; .*split`);
    await expectFailure(
      () => run(device(), roiawarePool3dSparse, inputsWith(boxes + 1), options),
      'limit',
      message,
    );
    expect(device().memory().liveBytes).toBe(0);
  });
});

describe('a large scene', () => {
  const device = useDevice({ limits: 'adapter' });
  const test = (name, body) =>
    it(name, (context) => {
      requireHardware(device(), context);
      return body();
    });
  const oneBox = (points) => ({ ...scene(0, points, 1), rois: floats([[0, 0, 0, 6, 6, 4, 0.3]]) });

  async function compare(operator, inputs, options, tolerance) {
    const results = await run(device(), operator, inputs, options);
    assertClose(results, await run(cpu(), operator, inputs, options), tolerance);
    return results;
  }

  test('may have a million points in one box with a 100³ grid', async () => {
    const { counts } = await compare(
      roiawarePool3dSparse,
      oneBox(1_000_000),
      { convention: 'openpcdet', outSize: 100 },
      0,
    );
    expect(counts.data.reduce((a, b) => a + b)).toBe(1_000_000);
  });

  test('may have 3 million points in a few boxes', async () => {
    const inputs = scene(3, 3_000_000, 1, { reach: 6 });
    const options = { ...MMCV, outSize: [4, 5, 6], mode: 'avg', maxPointsPerVoxel: Infinity };
    const { counts } = await compare(roiawarePool3d, inputs, options, 1e-6);
    expect(Math.max(...counts.data)).toBeGreaterThan(128);
    await compare(roiawarePool3dBackward, withGradient(inputs, denseShape(inputs, options)), options, 1e-6);
  });

  test('may have more than 2^24 voxels in a box, or 2^12 in each of 4096', async () => {
    const options = { convention: 'openpcdet', want: ['argmax'] };
    await compare(roiawarePool3d, oneBox(5000), { ...options, outSize: [257, 256, 256] }, 0);
    await compare(roiawarePool3d, scene(4096, 100, 1), { ...options, outSize: [17, 16, 16] }, 0);
  });

  test('may have more pairs of a box and a point than its lists hold', async () => {
    for (const outSize of [
      [2, 2, 2],
      [17, 16, 16],
    ]) {
      await expectRepeatedBoxes(device(), scene(7, 4000, 1, { reach: 1 }), 4100, {
        ...MMCV,
        outSize,
        maxPointsPerVoxel: Infinity,
      });
    }
  });
});

describe.each([
  ['the CPU', 2 ** 32, { backend: 'cpu' }, 'split the work'],
  ['default limits', DEFAULT_BYTES, { limits: 'default' }, "limits: 'adapter'"],
  [
    'a cramped binding of float16',
    CRAMPED_BYTES,
    () => crampedHalfDevice(CRAMPED_BYTES),
    'maxStorageBufferBindingSize',
  ],
])('before it allocates, a call on %s', (_, bytes, options, advice) => {
  const device = useDevice(options);
  const needing = (size) => new RegExp(`needs ${size} bytes, but the limit is ${bytes}; .*${advice}`);

  async function expectRefused(operator, [boxes, points, channels], options, message) {
    const inputs = {
      rois: device().zeros([boxes, 7]),
      points: device().zeros([points, 3]),
      features: device().zeros([points, channels], device().features.float16 ? 'float16' : 'float32'),
    };
    await expectRefusal(device(), () => operator(inputs, { ...MMCV, ...options }), message);
    disposeResult(inputs);
  }

  it('refuses one element too many, in whichever result is the largest', async () => {
    const outSize = [bytes / 4 + 1, 1, 1];
    for (const channels of [0, 1])
      await expectRefused(roiawarePool3d, [1, 5, channels], { outSize }, needing(bytes + 4));
    await expectRefused(roiawarePool3d, [1, 5, 4], { outSize: [bytes / 16 + 1, 1, 1] }, needing(bytes + 16));
    const boxes = Math.min(bytes / 64, 2 ** 15);
    const inBoxes = ({ rois, points }, options) => pointsInBoxes({ boxes: rois, points }, options);
    await expectRefused(
      inBoxes,
      [boxes, bytes / 4 / boxes + 1, 0],
      { mode: 'all' },
      needing(bytes + 4 * boxes),
    );
  });

  it('refuses a grid whose product overflows', async () => {
    const plan = ({ rois, points }, options) => planRois({ rois, points }, options);
    const message = /need [\d.e+]+ bytes of counts, but the limit is 2147483647 voxels .* coarser grid/;
    for (const operator of [
      plan,
      roiawarePool3d,
      roiawarePool3dBackward,
      roiawarePool3dSparse,
      roiawarePool3dSparseBackward,
    ]) {
      for (const outSize of [[65_536, 65_536, 1], 1024, 2 ** 31 - 1])
        await expectRefused(operator, [65, 5, 1], { outSize }, message);
    }
  });

  if (options.backend === 'cpu') return;
  it('refuses a plan too large to hold, however many chunks it would have', () => {
    const plan = ({ rois, points }, options) => planRois({ rois, points }, options);
    const message = /plan needs \d{13} bytes, but the limit is 8589934592; plan fewer boxes/;
    return expectRefused(plan, [64, 5, 1], { outSize: 1024 }, message);
  });
});
