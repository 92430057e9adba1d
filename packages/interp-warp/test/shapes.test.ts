import {
  adaptiveWarp,
  adaptiveWarpBackward,
  fromPixels,
  interpolateFrame,
  projectFlow,
  projectFlowBackward,
  toPixels,
  warp,
  warpBackward,
} from '@ops/interp-warp';
import { assertSameBits, Random, relativeError, run } from '@ops/testing';
import {
  combinations,
  expectGradients,
  expectReference,
  forAll,
  HALF_TOLERANCE,
  lengths,
  seeds,
  subsets,
  useDevice,
  usePoisonedGpu,
  withHalves,
} from '@ops/testing/suite';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { exactScene } from './scenes.js';

const BOUNDARIES = ['dain', 'zeros', 'border'];
const MOTIONS = [{ reach: 0 }, { reach: 1 }, { reach: 4 }, { reach: 40 }, { reach: 1, pull: 0.9 }];
const MAX_ELEMENTS = 120_000;

const cpu = useDevice({ backend: 'cpu' });
// Larger limits change only the scatter, which then takes four channels to a slice; and they bring float16.
const gpus = { default: usePoisonedGpu('default'), adapter: usePoisonedGpu('adapter') };

/** Tiles are 32 wide and 8, 16, 24 or 32 high, or 64 by 12. An image of up to 5 pixels has a scatter of its own. */
const shapesWith = (channels) =>
  fc
    .tuple(
      fc.constantFrom(0, 1, 1, 1, 2, 2, 3),
      channels,
      lengths([5, 8, 12, 16, 24, 32, 64]),
      lengths([5, 32, 64]),
    )
    .filter(([batch, channels, height, width]) => batch * channels * height * width <= MAX_ELEMENTS);

const casesWith = (channels, more = {}) =>
  fc.record({ shape: shapesWith(channels), seed: seeds, motion: fc.constantFrom(...MOTIONS), ...more });
const wants = (...names) => fc.subarray(names, { minLength: 1 });
const example = (shape, more = {}) => ({ shape, seed: 1, motion: { reach: 1 }, ...more });

const EMPTY = [0, 1, 2, 3].map((axis) => [2, 3, 4, 5].with(axis, 0));
const TINY = [300, 3, 1, 5];
/** Some tiles have sums that wrap, and some a high fan-in. */
const CONVERGING = { shape: [1, 2, 131, 161], motion: { reach: 1, pull: 0.95 } };
const ORDINARY = [1, 6, 9, 33];
/** These have 1 to 4 channels to a slice of the scatter. */
const SLICED = [1, 2, 3, 4].map((channels) => [2, channels, 33, 7]);

describe('warp and its backward', () => {
  const GRADIENTS = ['gradImage', 'gradFlow'];
  // Channels come in slices of 8, and are gathered from 24. The bounds pass changes its bins above 4.
  const cases = casesWith(lengths([4, 8, 16, 24, 64]), {
    boundary: fc.constantFrom(...BOUNDARIES),
    want: wants(...GRADIENTS),
  });
  const variants = (shapes, want = [GRADIENTS]) =>
    combinations({ shape: shapes, boundary: BOUNDARIES, want }).map((more) => example(more.shape, more));
  const GATHERED = [1, 25, 9, 33];
  /** Its forward has narrow tiles, where that of GATHERED has wide ones. */
  const ALIGNED = [2, 17, 5, 40];
  const everyVariant = [
    ...variants([...SLICED, GATHERED, TINY, ORDINARY, ALIGNED]),
    ...variants([[2, 9, 13, 65]], [['gradFlow']]),
    ...variants([ORDINARY], [['gradImage'], ['gradFlow']]),
  ];

  async function check(device, half, { shape, seed, motion, boundary, want }) {
    const { image, flow, gradOut } = exactScene(shape, seed, motion);
    const agrees = (operator, images, options) =>
      half
        ? expectReference(device, withHalves(operator, images), { flow }, options, HALF_TOLERANCE)
        : expectReference(device, operator, { flow, ...images }, options, 1e-6);
    await agrees(warp, { image }, { boundary });
    expect(Object.keys(await agrees(warpBackward, { image, gradOut }, { boundary, want }))).toEqual(want);
  }

  // Each boundary compiles its own kernels, so it gets its own test.
  const variantsWith = (boundary) => everyVariant.filter((variant) => variant.boundary === boundary);

  it.each(BOUNDARIES)('match the reference in every variant with boundary %s', async (boundary) => {
    for (const variant of variantsWith(boundary)) await check(gpus.default(), false, variant);
  });

  it('match the reference on empty, converging and random inputs', () => {
    const examples = [...variants(EMPTY), { ...everyVariant[0], ...CONVERGING }];
    return forAll(cases, { runs: 20, examples }, (drawn) => check(gpus.default(), false, drawn));
  });

  it("match the reference with the adapter's limits", () =>
    forAll(cases, { runs: 3, examples: variants([SLICED[3], GATHERED]) }, (drawn) =>
      check(gpus.adapter(), false, drawn),
    ));

  it.for(BOUNDARIES)('match the reference in float16 with boundary %s', (boundary, { skip }) => {
    skip(!gpus.adapter().features.float16, 'the adapter has no float16');
    return forAll(cases, { runs: 1, examples: variantsWith(boundary) }, (drawn) =>
      check(gpus.adapter(), true, drawn),
    );
  });
});

describe('adaptiveWarp and its backward', () => {
  const GRADIENTS = ['gradImage', 'gradFlow', 'gradFilter'];
  const cases = casesWith(lengths([4, 16, 64]), { want: wants(...GRADIENTS) });
  const variants = (shape, want = [GRADIENTS]) =>
    combinations({ shape, want }).map((more) => example(more.shape, more));

  it.each([
    ['default', 15, [...variants([...SLICED, TINY, ...EMPTY]), ...variants([ORDINARY], subsets(GRADIENTS))]],
    ['adapter', 2, variants([SLICED[3]])],
  ])('match the reference with %s limits', (limits, runs, examples) =>
    forAll(cases, { runs, examples }, async ({ shape, seed, motion, want }) => {
      const { image, flow, filter, gradOut } = exactScene(shape, seed, motion);
      const inputs = { image, flow, filter };
      await expectReference(gpus[limits](), adaptiveWarp, inputs, {}, 1e-6);
      const grads = await expectReference(
        gpus[limits](),
        adaptiveWarpBackward,
        { ...inputs, gradOut },
        { want },
        1e-6,
      );
      expect(Object.keys(grads)).toEqual(want);
    }),
  );
});

it('projectFlow and its backward match the reference', () => {
  const WANTS = [undefined, ['gradFlow'], ['gradDepth'], ['gradFlow', 'gradDepth']];
  const cases = casesWith(fc.constant(1), { wantWithDepth: fc.constantFrom(...WANTS) });
  const examples = [
    ...WANTS.map((wantWithDepth) => example([2, 1, 9, 33], { wantWithDepth })),
    ...EMPTY.map((shape) => example(shape)),
  ];
  return forAll(cases, { runs: 20, examples }, async ({ shape, seed, motion, wantWithDepth: want }) => {
    const { flow, depth, gradProjected: gradOut } = exactScene(shape, seed, motion);
    const inputs = want ? { flow, depth } : { flow };
    for (const fillHoles of [false, true])
      await expectReference(gpus.default(), projectFlow, inputs, { fillHoles }, 1e-6);

    const backward = (device, options?) => run(device, projectFlowBackward, { ...inputs, gradOut }, options);
    const [ours, reference] = [await backward(gpus.default(), { want }), await backward(cpu())];
    assertSameBits(ours, await backward(gpus.default(), { want }));
    expect(Object.keys(ours)).toEqual(want ?? ['gradFlow']);
    // gradDepth is a difference, and 0 where a vector is alone. Its terms are the size of gradFlow times the flow.
    const terms = reference.gradFlow.data.map((value, i) => value * flow.data[i]);
    for (const [name, { data, shape }] of Object.entries(ours)) {
      const padded = (values) => (name === 'gradDepth' ? [...values, ...terms] : values);
      expect(shape).toEqual(reference[name].shape);
      expect(relativeError(padded(data), padded(reference[name].data))).toBeLessThan(2e-6);
    }
  });
});

it('interpolateFrame matches the reference', () => {
  const EXTRAS = [[], ['depth0'], ['reverseFlow'], ['reverseFlow', 'depth0', 'depth1']];
  const cases = casesWith(lengths([4, 8]), {
    t: fc.constantFrom(0, 0.25, 0.5, 0.75, 1),
    extras: fc.constantFrom(...EXTRAS),
  });
  const examples = [[1, 3, 9, 33], [1, 4, 9, 33], ...EMPTY].map((shape, i) =>
    example(shape, { t: 0.25, extras: EXTRAS[i % 4] }),
  );
  return forAll(cases, { runs: 12, examples }, ({ shape, seed, motion, t, extras }) => {
    const { image, flow, reverseFlow, depth } = exactScene(shape, seed, motion);
    const other = exactScene(shape, seed + 1);
    const optional = { reverseFlow, depth0: depth, depth1: other.depth };
    const given = Object.fromEntries(extras.map((name) => [name, optional[name]]));
    return expectReference(
      gpus.default(),
      interpolateFrame,
      { frame0: image, frame1: other.image, flow, ...given },
      { t },
    );
  });
});

it('fromPixels matches the reference, and toPixels undoes it from float32 and float16', () =>
  forAll(
    fc.tuple(lengths([16]), lengths([16, 64, 256]), seeds),
    { runs: 20 },
    async ([height, width, seed]) => {
      const bytes = new Random(seed).integers([height, width, 4], 256).data;
      const pixels = {
        data: Uint8ClampedArray.from(bytes, (byte, i) => (i % 4 === 3 ? 255 : byte)),
        width,
        height,
      };
      const { out } = await expectReference(
        gpus.default(),
        (device) => fromPixels(device, pixels),
        {},
        {},
        1e-6,
      );
      const device = gpus.adapter();
      for (const dtype of device.features.float16 ? ['float32', 'float16'] : ['float32']) {
        const image = device.tensor(out.data, out.shape, dtype);
        expect(await toPixels(image)).toEqual(pixels);
        image.dispose();
      }
    },
  ));

it.each([
  ...BOUNDARIES.map((boundary) => [
    `warp with ${boundary}`,
    warp,
    warpBackward,
    ['image', 'flow'],
    { boundary },
  ]),
  ['adaptiveWarp', adaptiveWarp, adaptiveWarpBackward, ['image', 'flow', 'filter'], {}],
  ['projectFlow', projectFlow, projectFlowBackward, ['flow'], {}],
  ['projectFlow with depth', projectFlow, projectFlowBackward, ['flow', 'depth'], {}],
])('%s has the gradients of its forward', (_, forward, backward, names, options) => {
  const shapes = fc.tuple(...[2, 3, 5, 5].map((max) => fc.integer({ min: 1, max })));
  return forAll(fc.tuple(shapes, seeds), { runs: 5 }, async ([shape, seed]) => {
    const all = exactScene(shape, seed, { reach: 1.5 });
    // Off the kinks, which are at whole and half pixels.
    all.flow.data = all.flow.data.map((value) => value + 1 / 16);
    const gradOut = forward === projectFlow ? all.gradProjected : all.gradOut;
    const inputs = { ...Object.fromEntries(names.map((name) => [name, all[name]])), gradOut };
    // Where a gradient vanishes, the differences are nothing but rounding.
    const gradients = Object.values(await run(cpu(), backward, inputs, options));
    fc.pre(gradients.every(({ data }) => Math.hypot(...data) > 0.5));
    await expectGradients(forward, backward, inputs, options);
  });
});
