import { splat, splatBackward } from '@ops/interp-warp';
import { assertSameBits, run } from '@ops/testing';
import {
  expectFailure,
  expectGradients,
  expectReference,
  forAll,
  lengths,
  seeds,
  useDevice,
  usePoisonedGpu,
} from '@ops/testing/suite';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { exactScene, scene, WILD } from './scenes.js';

const MODES = ['sum', 'avg', 'linear', 'soft'];
const MOTIONS = [{ reach: 0 }, { reach: 1 }, { reach: 4 }, { reach: 40 }, { reach: 1, pull: 0.8 }];

const cpu = useDevice({ backend: 'cpu' });
const gpu = usePoisonedGpu('default');

const takesImportance = (mode) => mode === 'linear' || mode === 'soft';
const gradientsIn = (mode) => ['gradImage', 'gradFlow', ...(takesImportance(mode) ? ['gradImportance'] : [])];
const inputsIn = (mode, { image, flow, depth }) => ({
  image,
  flow,
  ...(takesImportance(mode) && { importance: depth }),
});
const mapped = ({ data, shape }, change) => ({ data: data.map(change), shape });
/** A sixteenth of a pixel keeps eighths off the kinks, where a hole's gradient is 1e7 times the others. */
const offKinks = (all) => ({ ...all, flow: mapped(all.flow, (value) => value + 1 / 16) });
const largestGap = (a, b) =>
  a.data.reduce((most, value, i) => Math.max(most, Math.abs(value - b.data[i])), 0);
const onBoth = (operator, inputs, options) =>
  Promise.all([gpu(), cpu()].map((device) => run(device, operator, inputs, options)));

describe.each(MODES)('in mode %s', (mode) => {
  it('splat and its backward match the reference', () => {
    // Tiles are 32 by 8. The forward takes channels in slices of 3, and gradImage in slices of 16.
    const shapes = fc.tuple(fc.integer({ min: 1, max: 2 }), lengths([3, 16]), lengths([8]), lengths([32]));
    const wants = fc.subarray(gradientsIn(mode), { minLength: 1 });
    const cases = fc.record({ shape: shapes, seed: seeds, motion: fc.constantFrom(...MOTIONS), want: wants });
    const example = (shape, motion = { reach: 1 }, want = gradientsIn(mode)) => ({
      shape,
      seed: 1,
      motion,
      want,
    });
    const examples = [
      ...[0, 1, 2, 3].map((axis) => example([2, 3, 4, 5].with(axis, 0))),
      ...gradientsIn(mode).map((name) => example([1, 17, 9, 33], undefined, [name])),
      example([50, 1, 1, 1]),
      // The lists of the first are on either side of the longest that is sorted, and those of the second far beyond it.
      example([2, 4, 17, 33], { reach: 1, pull: 0.75 }),
      example([1, 2, 40, 50], { reach: 0.5, pull: 1 }),
    ];
    return forAll(cases, { runs: 6, examples }, async ({ shape, seed, motion, want }) => {
      const all = offKinks(exactScene(shape, seed, motion));
      const inputs = inputsIn(mode, all);
      await expectReference(gpu(), splat, inputs, { mode }, 1e-6);

      const call = [splatBackward, { ...inputs, gradOut: all.gradOut }, { mode, want }];
      const [ours, reference] = await onBoth(...call);
      assertSameBits(ours, await run(gpu(), ...call));
      expect(Object.keys(ours)).toEqual(want);
      for (const name of want) {
        // Where a source is alone, these are the rounding of image - out, over a weight that may be 1/256.
        const tolerance = name === 'gradImage' || mode === 'sum' ? 1e-6 : 2e-5 * Math.sqrt(shape[1]);
        expect(ours[name].shape).toEqual(reference[name].shape);
        expect(largestGap(ours[name], reference[name])).toBeLessThanOrEqual(tolerance);
      }
    });
  });

  it('splatBackward has the gradients of the forward', () => {
    const shapes = fc.tuple(...[2, 3, 5, 5].map((max) => fc.integer({ min: 1, max })));
    return forAll(fc.tuple(shapes, seeds), { runs: 5 }, async ([shape, seed]) => {
      const all = offKinks(exactScene(shape, seed, { reach: 1.5 }));
      const inputs = { ...inputsIn(mode, all), gradOut: all.gradOut };
      // Where a gradient vanishes, the differences are nothing but rounding.
      const gradients = Object.values(await run(cpu(), splatBackward, inputs, { mode }));
      fc.pre(gradients.every(({ data }) => Math.hypot(...data) > 0.1));
      await expectGradients(splat, splatBackward, inputs, { mode });
    });
  });
});

describe.each([
  ['few', scene([1, 3, 12, 20])],
  ['many', scene([1, 3, 30, 40], 1, (x, y) => [0.9 * (20 - x), 0.9 * (15 - y)])],
])('where %s sources land together', (_, { image, flow, depth, gradOut }) => {
  const between = (least, most) => mapped(depth, (value) => least + ((most - least) * (value - 0.1)) / 2.9);

  it.each([
    ['soft', -30, 64],
    ['soft', -30, -10],
    ['soft', 86, 88.7],
    ['linear', 1e38, 3e38],
  ])('every pixel is right in mode %s with importance from %d to %d', async (mode, least, most) => {
    const inputs = { image: mapped(image, (value) => 255 * value), flow, importance: between(least, most) };
    const [ours, reference] = await onBoth(splat, inputs, { mode });
    const errors = ours.out.data.map((value, i) => Math.abs(value - reference.out.data[i]) / (value || 1));
    expect(Math.max(...errors)).toBeLessThan(5e-6);
    const options = { mode, want: ['gradImage'] };
    await expectReference(gpu(), splatBackward, { ...inputs, gradOut }, options, 2e-6);
  });

  it.each([
    ['soft', 89],
    ['soft', Number.NaN],
    ['linear', -Infinity],
  ])('in mode %s, an importance of %d makes just its four taps NaN', async (mode, bad) => {
    const middle = (depth.data.length + depth.shape[3]) / 2;
    const inputs = { image, flow, importance: mapped(depth, (value, i) => (i === middle ? bad : value)) };
    const spoiled = ({ out }) => [...out.data.keys()].filter((i) => Number.isNaN(out.data[i]));
    const [ours, reference] = (await onBoth(splat, inputs, { mode })).map(spoiled);
    expect(ours).toEqual(reference);
    expect(ours).toHaveLength(4 * 3);
  });

  it('an importance of -Inf hides a source in mode soft, as NaN flow does', async () => {
    const everyThird = (tensor, hiding) => mapped(tensor, (value, i) => (i % 3 ? value : hiding));
    const soft = (inputs) => expectReference(gpu(), splat, { image, ...inputs }, { mode: 'soft' }, 1e-6);
    const hidden = await soft({ flow, importance: everyThird(depth, -Infinity) });
    const dropped = await soft({ flow: everyThird(flow, Number.NaN), importance: depth });
    expect(largestGap(hidden.out, dropped.out)).toBeLessThan(1e-6);
  });
});

it('a source that lands nowhere has gradients of 0, whatever its importance', async () => {
  const { image, flow, depth, gradOut } = scene([1, 2, 6, 6]);
  const inputs = {
    image,
    flow: mapped(flow, (_, i) => WILD[i % 6]),
    importance: mapped(depth, (_, i) => WILD[i % 7]),
  };
  const results = [
    ...(await onBoth(splat, inputs, { mode: 'soft' })),
    ...(await onBoth(splatBackward, { ...inputs, gradOut }, { mode: 'soft' })),
  ];
  for (const { data } of results.flatMap(Object.values))
    expect(data.filter((value) => value !== 0)).toHaveLength(0);
});

it('names what is wrong', async () => {
  const { image, flow, depth: importance, gradOut } = scene([1, 1, 5, 6]);
  const forward = (inputs, options?) => () => run(cpu(), splat, { image, flow, ...inputs }, options);
  await expectFailure(forward({}), 'option', /mode must be/);
  await expectFailure(forward({ importance }, { mode: 'avg' }), 'option', /mode must be 'linear' or 'soft'/);
  await expectFailure(forward({ importance: flow }, { mode: 'soft' }), 'shape', /importance must have shape/);
  await expect(forward({}, { mode: 'soft' })).rejects.toThrow(/importance/);
  await expectFailure(
    () => run(cpu(), splatBackward, { image, flow, gradOut }, { mode: 'sum', want: ['gradImportance'] }),
    'option',
    /want/,
  );
});
