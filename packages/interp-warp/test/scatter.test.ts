import { adaptiveWarpBackward, warpBackward } from '@ops/interp-warp';
import { relativeError, run } from '@ops/testing';
import { crampedDevice, expectReference, onEachGpu, useDevice } from '@ops/testing/suite';
import { describe, expect, it } from 'vitest';
import { scene } from './scenes.js';

const cpu = useDevice({ backend: 'cpu' });
const ofWarp = ({ image, flow, gradOut }) => warpBackward({ image, flow, gradOut });
const ofAdaptive = ({ image, flow, gradOut, filter }) =>
  adaptiveWarpBackward({ image, flow, gradOut, filter });
const towards = (x0, y0, share) => (x, y) => [share * (x0 - x), share * (y0 - y)];

onEachGpu((device) => {
  describe.each([
    ['warp', ofWarp],
    ['adaptiveWarp', ofAdaptive],
  ])('the gradImage of %s', (_, backward) => {
    it.each([
      ['sums that wrap a word', [2, 3, 70, 90], 0.5, towards(40, 30, 0.8)],
      ['crowded owners', [1, 3, 170, 180], 0.5, towards(95, 64, 0.93)],
      ['every pixel on one cell', [1, 3, 150, 160], 0, towards(80.25, 70.5, 1)],
      ['pixels that fly all over', [1, 3, 270, 290], 130, undefined],
    ])('is right with %s', async (_, shape, reach, motion) => {
      const inputs = scene(shape, reach, motion);
      // Of one sign, so that the sums grow.
      inputs.gradOut.data = inputs.gradOut.data.map((value) => -Math.abs(value));
      await expectReference(device(), backward, inputs);
    });

    it('keeps full precision in each plane, whatever its scale', async () => {
      const scales = [1e-30, 1e-20, 1, 1e6, 1e20, 1e35];
      const inputs = scene([2, 3, 20, 30]);
      inputs.gradOut.data = inputs.gradOut.data.map((value, i) => value * scales[Math.floor(i / 600)]);
      const [ours, reference] = await Promise.all([device(), cpu()].map((on) => run(on, backward, inputs)));
      for (const plane of scales.keys()) {
        const of = ({ gradImage }) => gradImage.data.subarray(600 * plane, 600 * (plane + 1));
        expect(relativeError(of(ours), of(reference))).toBeLessThan(1e-6);
      }
    });

    it('is spoilt by a huge or NaN gradient only near it', async () => {
      const inputs = scene([1, 3, 160, 8], 1);
      inputs.gradOut.data[20] = 1e20;
      inputs.gradOut.data[1280 + 20] = Number.NaN;
      const [ours, reference] = await Promise.all([device(), cpu()].map((on) => run(on, backward, inputs)));
      expect(ours.gradImage.data[1280 + 20]).toBeNaN();
      for (const plane of [0, 1]) {
        const far = ({ gradImage }) => gradImage.data.subarray(1280 * plane + 640, 1280 * (plane + 1));
        expect(relativeError(far(ours), far(reference))).toBeLessThan(1e-6);
      }
    });
  });

  it('takes no scale from a pixel that is not live', async () => {
    const inputs = scene([1, 3, 4, 4], 1);
    inputs.flow.data[0] = -5;
    inputs.gradOut.data[0] = 1e20;
    await expectReference(device(), ofWarp, inputs);
  });

  it.each([
    ['everywhere', [2, 28, 35, 40], 0.4, (x, y) => [Math.sin(y / 9), Math.cos(x / 7)]],
    [
      'but for where the flow converges',
      [1, 28, 40, 100],
      0.4,
      (x, y) => (x < 30 ? towards(15, 15, 0.7)(x, y) : [1, 1]),
    ],
    ['past a run of peaks', [1, 260, 6, 7], 0.4, towards(3, 3, 0.9)],
  ])('gathers many channels %s', (_, shape, reach, motion) =>
    expectReference(device(), ofWarp, scene(shape, reach, motion)),
  );
});

describe('at the binding limit', () => {
  const device = useDevice(() => crampedDevice(6 * 4 * 1600));
  it('works through the planes in groups', () => {
    const { image, flow, gradOut } = scene([2, 3, 40, 40], 0.5, towards(20, 20, 0.9));
    return expectReference(device(), ofWarp, { image, flow, gradOut });
  });
});
