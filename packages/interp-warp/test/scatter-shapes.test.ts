import { adaptiveWarpBackward, warpBackward } from '@ops/interp-warp';
import { relativeError, run } from '@ops/testing';
import { crampedDevice, expectReference, useDevice, usePoisonedGpu } from '@ops/testing/suite';
import { describe, expect, it } from 'vitest';
import { scene } from './scenes.js';

const cpu = useDevice({ backend: 'cpu' });
// Larger limits change only the channels in a slice, which shapes.test.ts covers.
const gpu = usePoisonedGpu();

const want = ['gradImage'];
const ofWarp = ({ image, flow, gradOut }) => warpBackward({ image, flow, gradOut }, { want });
const ofAdaptive = ({ image, flow, gradOut, filter }) =>
  adaptiveWarpBackward({ image, flow, gradOut, filter }, { want });
const towards = (x0, y0, share) => (x, y) => [share * (x0 - x), share * (y0 - y)];
const gradImageOf = async (device, backward, inputs) => (await run(device, backward, inputs)).gradImage.data;

async function expectEachPlane(backward, inputs) {
  const [ours, reference] = await Promise.all([gpu(), cpu()].map((on) => gradImageOf(on, backward, inputs)));
  const [, , height, width] = inputs.flow.shape;
  for (let start = 0; start < ours.length; start += height * width) {
    const of = (data) => data.subarray(start, start + height * width);
    expect(relativeError(of(ours), of(reference))).toBeLessThan(1e-6);
  }
}

/** Checks each 32 x 32 tile of a plane on its own, but for those that the taps of (x, y) may reach. */
function expectRightFarFrom([x, y], { flow }, plane, ours, reference) {
  const [, , height, width] = flow.shape;
  const landing = [x + flow.data[y * width + x], y + flow.data[(height + y) * width + x]];
  const tiles = new Map();
  for (let pixel = 0; pixel < height * width; pixel++) {
    const tile = [(pixel % width) >> 5, (pixel / width) >> 5];
    if (tile.every((index, axis) => Math.abs(32 * index + 15.5 - landing[axis]) < 18)) continue;
    const cells = tiles.get(String(tile)) ?? tiles.set(String(tile), []).get(String(tile));
    cells.push(plane * height * width + pixel);
  }
  const errors = [...tiles].map(([tile, cells]) => ({
    tile,
    error: relativeError(...[ours, reference].map((data) => cells.map((cell) => data[cell]))),
  }));
  expect(errors.length).toBeGreaterThan(8);
  expect(errors.filter(({ error }) => !(error < 1e-6))).toEqual([]);
}

describe.each([
  ['warp', ofWarp],
  ['adaptiveWarp', ofAdaptive],
])('the gradImage of %s', (_, backward) => {
  it.each([
    ['sums that wrap a word', [2, 3, 70, 90], 0.5, towards(40, 30, 0.8)],
    ['tiles with a high fan-in', [1, 3, 170, 180], 0.5, towards(95, 64, 0.93)],
    ['every pixel on one cell', [1, 3, 150, 160], 0, towards(80.25, 70.5, 1)],
    ['pixels that fly all over', [1, 3, 270, 290], 130, undefined],
  ])('is right with %s', async (_, shape, reach, motion) => {
    const inputs = scene(shape, reach, motion);
    // The gradients have one sign, so that the sums grow.
    inputs.gradOut.data = inputs.gradOut.data.map((value) => -Math.abs(value));
    await expectReference(gpu(), backward, inputs);
  });

  it('keeps full precision in each plane, whatever its scale', async () => {
    const scales = [1e-30, 1e-20, 1, 1e6, 1e20, 1e35];
    const inputs = scene([2, 3, 20, 30]);
    inputs.gradOut.data = inputs.gradOut.data.map((value, i) => value * scales[Math.floor(i / 600)]);
    await expectEachPlane(backward, inputs);
  });

  const beside = (vector) => (x, y) => (x === 6 && y === 6 ? vector : [0.4, 0.4]);
  it.each([
    ['its neighbour flies across the image', [256, 256], 0, beside([200, 200]), [5, 5]],
    ['its neighbour flies along a row', [8, 400], 0, beside([190, 0]), [5, 5]],
    [
      'its neighbours fly far apart',
      [300, 300],
      0,
      (x) => (x % 4 === 2 ? [140, 140] : x % 4 === 3 ? [-140, -140] : [0, 0]),
      [149, 149],
    ],
    [
      'the flow is noise',
      [150, 160],
      4,
      (x, y) => (x + y > 20 ? [60 * Math.sin(x * y), 60 * Math.cos(x * y)] : [0, 0]),
      [5, 5],
    ],
    ['the flow converges on the corner of four tiles', [280, 300], 0.5, towards(160, 128, 0.9), [100, 60]],
  ])(
    'loses digits to an outlier only on the tile where it lands, when %s',
    async (_, size, reach, motion, [x, y]) => {
      const inputs = scene([1, 3, ...size], reach, motion);
      const [height, width] = size;
      inputs.gradOut.data.fill(1e-6);
      const outliers = [1e3, Infinity, Number.NaN];
      for (const [plane, value] of outliers.entries())
        inputs.gradOut.data[(plane * height + y) * width + x] = value;
      const [ours, reference] = await Promise.all(
        [gpu(), cpu()].map((on) => gradImageOf(on, backward, inputs)),
      );
      for (const plane of outliers.keys()) expectRightFarFrom([x, y], inputs, plane, ours, reference);
      expect(
        reference.filter((value, i) => !Number.isFinite(value) && Number.isFinite(ours[i])),
      ).toHaveLength(0);
    },
  );
});

it.each([1e-34, 1e34])('takes a filter near %d', (scale) => {
  const inputs = scene([1, 3, 9, 11], 0);
  inputs.filter.data = inputs.filter.data.map((value) => value * scale);
  inputs.gradOut.data = inputs.gradOut.data.map((value) => value / scale);
  return expectReference(gpu(), ofAdaptive, inputs, {}, 1e-6);
});

it.each([1e20, Infinity])('ignores a gradient of %d on a pixel that is not live', async (outlier) => {
  const inputs = scene([1, 3, 4, 4], 1);
  inputs.flow.data[9] = -5;
  inputs.gradOut.data[9] = outlier;
  const { gradImage } = await expectReference(gpu(), ofWarp, inputs);
  expect(gradImage.data.every(Number.isFinite)).toBe(true);
});

it.each([
  ['everywhere', [2, 27, 35, 40], 0.4, (x, y) => [Math.sin(y / 9), Math.cos(x / 7)]],
  [
    'but for where the flow converges',
    [1, 27, 40, 100],
    0.4,
    (x, y) => (x < 30 ? towards(15, 15, 0.7)(x, y) : [1, 1]),
  ],
])('gathers many channels %s', (_, shape, reach, motion) =>
  expectReference(gpu(), ofWarp, scene(shape, reach, motion)),
);

it.each([
  ['in several runs', [1, 21, 100, 100], 60],
  ['source by source', [1, 6, 8, 400], 0, (x) => [x % 2 ? 150 : -150, 0]],
])(
  'scales each of many channels on its own, when the bounds pass takes them %s',
  async (_, shape, reach, motion?) => {
    const inputs = scene(shape, reach, motion);
    inputs.gradOut.data = inputs.gradOut.data.map(
      (value, i) => value * 1000 ** (10 - Math.floor(i / shape[2] / shape[3])),
    );
    await expectEachPlane(ofWarp, inputs);
  },
);

describe('at the binding limit', () => {
  const [batch, channels, height, width] = [5, 3, 130, 140];
  const pixels = height * width;
  const device = useDevice(() => crampedDevice(4 * batch * channels * pixels));

  // A chunk holds two of the five slices, and each slice overflows on other tiles than the one before it in its place.
  it('runs the overflow pass in chunks', () => {
    const { image, flow, gradOut } = scene([batch, channels, height, width]);
    const motions = [
      [20, 20, 1],
      [100, 90, 0.8],
      [110, 40, 0.95],
      [100, 90, 0.97],
      [20, 20, 0.98],
    ];
    for (const [item, motion] of motions.entries())
      flow.data.set(scene([1, 1, height, width], 0.5, towards(...motion)).flow.data, 2 * item * pixels);
    gradOut.data = gradOut.data.map(Math.abs);
    return expectReference(device(), ofWarp, { image, flow, gradOut });
  });
});
