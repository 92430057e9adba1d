import {
  pointsInBoxes,
  roiawarePool3d,
  roiawarePool3dBackward,
  roiawarePool3dSparse,
  roiawarePool3dSparseBackward,
} from '@ops/roiaware-pool3d';
import { Random, run } from '@ops/testing';
import {
  combinations,
  crampedDevice,
  crampedHalfDevice,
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
import { eighths, planned, scene } from './scenes.js';

const CONVENTIONS = ['mmcv', 'openpcdet'];
const MODES = ['max', 'avg'];
const BOTH = [false, true];
const BATCHES = [false, 'mixed', 'sorted'];
const RESULTS = ['coords', 'pooled', 'counts', 'argmax'];
const CRAMPED_BYTES = 16_384;

const cpu = useDevice({ backend: 'cpu' });
const gpu = usePoisonedGpu('default');

const oneOf = (values) => fc.constantFrom(...values);
/** A software adapter takes long over the large ones. */
const mostly = (small, large) => fc.oneof({ weight: 9, arbitrary: small }, large);
const pairOf = (sparse) =>
  sparse ? [roiawarePool3dSparse, roiawarePool3dSparseBackward] : [roiawarePool3d, roiawarePool3dBackward];
const resultsOf = ({ sparse, mode }) =>
  RESULTS.filter((name) => (sparse || name !== 'coords') && (mode === 'max' || name !== 'argmax'));
/** Two sweeps mixed, or five in a row, whose boxes a point's workgroup need not all search. */
function sweepsOf(count, seed, order) {
  const sweeps = new Random(seed).integers([count], order === 'mixed' ? 2 : 5);
  if (order === 'sorted') sweeps.data.sort();
  return sweeps;
}

/** Boxes come in bundles of 32, and so do a point's visits. Points come in words of 32, and workgroups of 256. */
const geometries = {
  boxes: mostly(lengths([4, 8, 32]), lengths([64, 256], 63)),
  points: mostly(lengths([32, 256]), lengths([1024, 8192], 1023)),
  columns: oneOf([3, 4, 5]),
  reach: oneOf([1, 2, 8]),
  convention: oneOf(CONVENTIONS),
  batched: oneOf(BATCHES),
  seed: seeds,
};

describe('a pooling and its backward', () => {
  // Voxels are told apart by digits of 6 bits, and scanned 8 to a thread and 2048 to a workgroup.
  const longGrids = fc
    .tuple(fc.nat(2), lengths([64, 2048, 4096], 63))
    .map(([axis, length]) => [1, 1, 1].with(axis, length));
  const cases = fc
    .record({
      ...geometries,
      channels: lengths([4, 8, 16, 20]),
      outSize: mostly(fc.tuple(lengths([], 1), lengths([4], 1), oneOf([1, 2, 3, 8])), longGrids),
      maxPointsPerVoxel: oneOf([1, 2, 4, 5, 6, 128, 258, Infinity]),
      mode: oneOf(MODES),
      sparse: fc.boolean(),
      usesPlan: fc.boolean(),
      givesArgmax: fc.boolean(),
      wanted: mostly(oneOf([RESULTS, ...subsets(RESULTS)]), fc.constant([])),
    })
    .filter((drawn) => pooledSize(drawn) <= 400_000 && drawn.boxes * drawn.points <= 300_000);
  const pooledSize = ({ boxes, outSize: [x, y, z], channels }) => boxes * x * y * z * Math.max(channels, 1);

  const SMALL = {
    boxes: 3,
    points: 40,
    columns: 3,
    reach: 2,
    convention: 'mmcv',
    batched: false,
    seed: 1,
    channels: 4,
    outSize: [2, 1, 2],
    maxPointsPerVoxel: 5,
    mode: 'max',
    sparse: false,
    usesPlan: false,
    givesArgmax: false,
    wanted: RESULTS,
  };
  const variants = (choices, fixed = {}) =>
    combinations(choices).map((choice) => ({ ...SMALL, ...fixed, ...choice }));
  const EACH_REDUCTION = { sparse: BOTH, mode: MODES, channels: [3, 4] };
  const EACH_BACKWARD = { ...EACH_REDUCTION, convention: CONVENTIONS, givesArgmax: BOTH };
  const EACH_WANT = { ...EACH_REDUCTION, wanted: subsets(RESULTS) };
  const isDistinct = (drawn) => drawn.wanted.every((name) => resultsOf(drawn).includes(name));
  const everyReduction = [...variants(EACH_BACKWARD), ...variants(EACH_WANT).filter(isDistinct)];

  async function check(device, drawn) {
    const { boxes, points, channels, seed, convention, outSize, maxPointsPerVoxel, mode } = drawn;
    const { features: _, ...geometry } = scene(boxes, points, 0, drawn);
    if (drawn.batched)
      Object.assign(geometry, {
        roiBatch: sweepsOf(boxes, seed, drawn.batched),
        pointBatch: sweepsOf(points, seed + 1, drawn.batched),
      });
    const features = eighths([points, channels], seed, -4, 4);
    const options = { convention, outSize, maxPointsPerVoxel, mode };
    const tolerance = mode === 'max' ? 0 : device.features.float16 ? HALF_TOLERANCE : 2e-6;
    const agrees = (operator, floats, others, want?) =>
      expectReference(
        device,
        withHalves(drawn.usesPlan ? planned(operator) : operator, floats),
        { ...geometry, ...others },
        { ...options, want },
        tolerance,
      );

    const [forward, backward] = pairOf(drawn.sparse);
    const want = resultsOf(drawn).filter((name) => drawn.wanted.includes(name));
    if (want.length > 0) expect(Object.keys(await agrees(forward, { features }, {}, want))).toEqual(want);
    if (!drawn.wanted.includes('pooled')) return;

    const { pooled, argmax } = await run(cpu(), forward, { ...geometry, features }, options);
    // Of one sign, so that no seed fails by cancellation.
    const gradOut = eighths(pooled.shape, seed + 1, 0.25, 0.75);
    await agrees(backward, { features, gradOut }, drawn.givesArgmax && argmax ? { argmax } : {});
  }

  it.each(BOTH)('match the reference in each reduction, sparse: %s', (sparse) => {
    const examples = everyReduction.filter((drawn) => drawn.sparse === sparse);
    return forAll(
      cases.filter((drawn) => drawn.sparse === sparse),
      { runs: 10, examples },
      (drawn) => check(gpu(), drawn),
    );
  });

  it('match the reference in each way to sort the points', () => {
    const examples = [
      ...variants({ convention: CONVENTIONS, batched: [false, 'mixed'], usesPlan: BOTH }),
      // Bundles and workgroups that each have a few of the sweeps, and more boxes to a point than visits.
      ...variants({ usesPlan: BOTH }, { batched: 'sorted', boxes: 200, points: 1500, reach: 1 }),
      ...['boxes', 'points', 'channels'].flatMap((axis) => variants({ [axis]: [0], sparse: BOTH })),
      // Past a point's visits; a stretch of the mask; two digits, and three; and thousands of boxes.
      ...variants({ mode: MODES }, { boxes: 70, reach: 1 }),
      { ...SMALL, boxes: 1, points: 65_537, channels: 1, maxPointsPerVoxel: Infinity, mode: 'avg' },
      ...variants(
        { sparse: BOTH, convention: CONVENTIONS },
        { boxes: 1, points: 600, outSize: [17, 16, 16] },
      ),
      ...variants(
        { sparse: BOTH },
        { boxes: 1, points: 600, channels: 1, outSize: [65, 64, 64], wanted: ['argmax'] },
      ),
      { ...SMALL, boxes: 4097, points: 70, channels: 1, reach: 30, wanted: ['argmax'] },
      {
        ...SMALL,
        boxes: 4096,
        points: 1025,
        channels: 1,
        reach: 60,
        maxPointsPerVoxel: Infinity,
        wanted: ['argmax'],
        sparse: true,
        convention: 'openpcdet',
      },
    ];
    return forAll(cases, { runs: 0, examples }, (drawn) => check(gpu(), drawn));
  });

  describe("with the adapter's limits, and float16 where it has that,", () => {
    const device = usePoisonedGpu('adapter');
    it('match the reference', () =>
      forAll(cases, { runs: 4, examples: device().features.float16 ? everyReduction : [] }, (drawn) =>
        check(device(), drawn),
      ));
  });

  /** Whether the inputs and the results fit a cramped binding. A sparse result has at most a row for each pair. */
  function fitsCramped(drawn) {
    const { boxes, points, columns, channels, sparse } = drawn;
    const rows = Math.min(pooledSize({ ...drawn, channels: 1 }), sparse ? boxes * points : Infinity);
    return (
      4 * Math.max(points * Math.max(columns, channels), rows * Math.max(channels, sparse ? 4 : 1)) <=
      CRAMPED_BYTES
    );
  }
  const UNLISTED = { boxes: 12, points: 1000, reach: 1, maxPointsPerVoxel: Infinity };

  describe('in a cramped binding', () => {
    const device = useDevice(() => crampedDevice(CRAMPED_BYTES));
    it('match the reference', () => {
      const examples = [
        // Boxes whose lists find no room; runs of boxes; runs of one box's voxels.
        ...variants(EACH_REDUCTION, UNLISTED).map((drawn, i) => ({
          ...drawn,
          convention: CONVENTIONS[i % 3 ? 0 : 1],
        })),
        ...variants(
          { sparse: BOTH },
          { boxes: 70, points: 10, channels: 1, outSize: [2, 3, 4], mode: 'avg' },
        ),
        ...variants({ sparse: BOTH }, { boxes: 2, points: 500, channels: 1, outSize: [16, 16, 8] }),
        // The same in a batch.
        ...[
          { ...UNLISTED, boxes: 60 },
          { boxes: 150, points: 1000, channels: 1, outSize: [2, 3, 4] },
          { boxes: 2, points: 1000, channels: 1, outSize: [16, 16, 8] },
        ].flatMap((sizes) => variants({ batched: ['mixed', 'sorted'], usesPlan: BOTH }, sizes)),
        // Boxes of one part that take turns with the masks, with more of them to a point than visits.
        ...variants(
          { batched: [false, 'mixed', 'sorted'], usesPlan: BOTH },
          { boxes: 150, points: 1000, channels: 1, outSize: [1, 2, 1] },
        ),
      ];
      return forAll(cases.filter(fitsCramped), { runs: 5, examples }, (drawn) => check(device(), drawn));
    });
  });

  describe('in a cramped binding of float16, where the adapter has it,', () => {
    const device = useDevice(() => crampedHalfDevice(CRAMPED_BYTES));
    it('find the winners again, though as int32 they would not fit', async () => {
      const room = CRAMPED_BYTES / (device().features.float16 ? 2 : 4);
      const widest = (rows) => [Math.floor(room / rows), Math.floor(room / rows) - 1];
      const examples = [
        ...variants(
          { sparse: BOTH, channels: widest(16) },
          { boxes: 4, points: 16, reach: 1, outSize: [2, 2, 1] },
        ),
        ...variants({ channels: widest(1) }, { boxes: 1, points: 1, reach: 0.1, outSize: [1, 1, 1] }),
        ...variants({ channels: [4] }, { ...UNLISTED, outSize: [Math.floor(room / 48), 1, 1] }),
      ];
      for (const drawn of examples) await check(device(), { ...drawn, wanted: ['pooled'] });
    });
  });
});

it('pointsInBoxes matches the reference', () => {
  // Up to 256 boxes, `first` has a kernel of its own.
  const cases = fc.record({
    ...geometries,
    boxes: lengths([8, 32, 256, 288]),
    points: lengths([32, 256]),
    mode: oneOf(['first', 'all']),
  });
  const examples = [
    ...combinations({
      boxes: [256, 257],
      points: [33],
      mode: ['first', 'all'],
      convention: CONVENTIONS,
      batched: [false, 'mixed'],
    }),
    { boxes: 400, points: 1500, mode: 'first', convention: 'mmcv', batched: 'sorted' },
    ...combinations({ boxes: [0, 5], points: [0, 5], mode: ['first', 'all'], convention: ['mmcv'] }),
  ].map((drawn) => ({ ...drawn, reach: 20, seed: 1 }));
  return forAll(cases, { runs: 30, examples }, (drawn) => {
    const { seed, convention, mode } = drawn;
    const { rois: boxes, points } = scene(drawn.boxes, drawn.points, 0, drawn);
    const batches = drawn.batched && {
      boxBatch: sweepsOf(drawn.boxes, seed, drawn.batched),
      pointBatch: sweepsOf(drawn.points, seed + 1, drawn.batched),
    };
    return expectReference(gpu(), pointsInBoxes, { boxes, points, ...batches }, { convention, mode }, 0);
  });
});

it.each(combinations({ sparse: BOTH, mode: MODES }))(
  'has the gradient of its forward with %j',
  ({ sparse, mode }) => {
    const [forward, backward] = pairOf(sparse);
    const pooled = async (inputs, options) =>
      (await forward(inputs, { ...options, want: ['pooled'] })).pooled;
    const side = fc.integer({ min: 1, max: 3 });
    const options = fc.record({
      convention: oneOf(CONVENTIONS),
      outSize: fc.tuple(side, side, side),
      maxPointsPerVoxel: oneOf([1, 2, 4, Infinity]),
      mode: fc.constant(mode),
    });
    return forAll(
      fc.tuple(fc.nat(4), fc.nat(20), fc.nat(3), seeds, options),
      { runs: 8 },
      async ([boxes, points, channels, seed, options]) => {
        const inputs = scene(boxes, points, channels, { seed, reach: 1.5 });
        // No two are close, so that no step changes a winner.
        inputs.features.data = inputs.features.data.map((value, i) => Math.round(4 * value) / 4 + i / 256);
        const { out } = await run(cpu(), pooled, inputs, options, 'float64');
        await expectGradients(
          pooled,
          backward,
          { ...inputs, gradOut: eighths(out.shape, seed, 0.5, 1) },
          options,
        );
      },
    );
  },
);
