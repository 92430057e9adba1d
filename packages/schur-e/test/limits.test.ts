import { createDevice } from '@ops/core';
import {
  bundleAdjust,
  computeEQEt,
  computeEQEtSparse,
  computeEtv,
  computeEv,
  planBlockE,
  reproject,
} from '@ops/schur-e';
import { buildGraph } from '@ops/synthetic/scene';
import { assertClose, Random, relativeError, run, stepsOf, upload } from '@ops/testing';
import { mapEach, mapped, quarters, repeated } from '@ops/testing/copies';
import { crampedDevice, expectFailure, expectRefusal, requireHardware, useDevice } from '@ops/testing/suite';
import { describe, expect, it } from 'vitest';
import { adjust, resampled, scene } from './scenes.js';

const cpu = await createDevice({ backend: 'cpu' });
const gpu = useDevice({ limits: 'default' });
const cramped = useDevice(() => crampedDevice(2 ** 16));

/** Three frames that all see each other: 9 blocks of E, and 9 of E Q Eᵀ. */
const triangle = (patchesPerFrame) =>
  buildGraph(
    [0, 1, 2].flatMap((i) => [0, 1, 2].map((j) => [i, j])),
    patchesPerFrame,
  );

/** Copies of the triangle's tensors, which share no frame. */
function copiesOf(tensors, copies, patchesPerFrame) {
  const patches = 3 * patchesPerFrame;
  const steps = { ii: 3, jj: 3, kk: patches, patches, blocks: 3, edgeBlocks: 9, sparseBlocks: 3 };
  return mapEach(tensors, (tensor, name) =>
    repeated(tensor, copies, name === 'edgeBlocks' ? 1 : 0, steps[name]),
  );
}

/** An operator that makes a plan, and gives what `products` makes with it. */
const withPlan =
  (products) =>
  async ({ ii, jj, kk, ...others }, options) => {
    const plan = await planBlockE({ ii, jj, kk }, options);
    return products(plan, others).finally(() => plan.dispose());
  };
const denseProduct = withPlan(async (plan, { values, q }) => computeEQEt({ plan, values, q }));
const otherProducts = withPlan(async (plan, { values, q, w }) => {
  const sparse = await computeEQEtSparse({ plan, values, q });
  const [ev, etv] = [computeEv({ plan, values, v: q }), computeEtv({ plan, values, w })];
  return { sparseBlocks: sparse.blocks, sparseValues: sparse.values, ev, etv };
});

describe.each([
  ['64 KiB', cramped, 2 ** 14],
  ['128 MiB', gpu, 2 ** 25],
])('with tensors that fill bindings of %s', (_, device, floats) => {
  const deviceFor = (context) => {
    if (device === gpu) requireHardware(gpu(), context);
    return device();
  };
  const mostDenseFrames = Math.floor(Math.sqrt(floats) / 6);
  const random = new Random(1);
  const matrix = {
    ...triangle(6),
    values: quarters(random, [9, 6, 6]),
    q: quarters(random, [18]),
    w: quarters(random, [18]),
  };

  for (const side of [1, 3]) {
    it(`reprojects patches of side ${side}`, async (context) => {
      const on = deviceFor(context);
      const { ii, jj, kk, poses, intrinsics } = resampled(scene(5, 3, 0, 5), 7).inputs;
      const cameras = { poses, intrinsics, patches: new Random(side).uniform([15, 3, side, side], 0, 1) };
      const copies = Math.floor(floats / (14 * side ** 2));
      const { out } = await run(cpu, reproject, { ...cameras, ii, jj, kk });
      const edges = mapEach({ ii, jj, kk }, (column) => repeated(column, copies));
      assertClose(await run(on, reproject, { ...cameras, ...edges }), { out: repeated(out, copies) }, 1e-5);
    });
  }

  it('plans as many edges as fit', async (context) => {
    const [on, edges, copies] = [deviceFor(context), triangle(7), Math.floor(floats / 2 / 63)];
    const options = { patchesPerFrame: 7, t0: 0, t1: 3 };
    const found = await run(on, planBlockE, copiesOf(edges, copies, 7), { ...options, t1: 3 * copies });
    assertClose(found, copiesOf(await run(cpu, planBlockE, edges, options), copies, 7), 0);
  });

  // A triangle has 324 floats in E and in the sparse product, and twice that in the product's terms.
  for (const [filled, perCopy] of [
    ['values', 324],
    ['terms', 648],
  ]) {
    it(`multiplies by as many ${filled} as fit`, async (context) => {
      const [on, copies] = [deviceFor(context), Math.floor(floats / perCopy)];
      const options = { patchesPerFrame: 6, t0: 0, t1: 3 };
      const found = await run(on, otherProducts, copiesOf(matrix, copies, 6), { ...options, t1: 3 * copies });
      assertClose(found, copiesOf(await run(cpu, otherProducts, matrix, options), copies, 6), 0);
    });
  }

  it('makes the largest dense product', async (context) => {
    const on = deviceFor(context);
    const inputs = copiesOf(matrix, Math.ceil(mostDenseFrames / 3), 6);
    const options = { patchesPerFrame: 6, t0: 0, t1: mostDenseFrames };
    assertClose(
      await run(on, denseProduct, inputs, options),
      await run(cpu, denseProduct, inputs, options),
      0,
    );
  });

  // A copy has 4 blocks of 136 floats each, 540 floats of patches, and 2 free frames.
  const mostCopies = Math.floor(floats / 544);
  for (const [solver, copies] of [
    ['cg', mostCopies],
    ['cholesky', Math.floor(mostDenseFrames / 2)],
  ]) {
    it(`adjusts the largest graph by ${solver}`, async (context) => {
      const on = deviceFor(context);
      const { inputs, options } = sourceAndViewers();
      const reference = await adjust(cpu, { inputs, options }, { iterations: 1 });
      const large = interleaved({ inputs, options }, copies);
      const { cost, usedEdges, failedIteration, ...moved } = await adjust(on, large, {
        iterations: 1,
        solver,
      });
      expect([failedIteration, usedEdges]).toEqual([undefined, [copies * reference.usedEdges[0]]]);
      expect(relativeError(cost, [copies * reference.cost[0]])).toBeLessThan(1e-4);
      const expected = stepsOf({ poses: reference.poses, patches: reference.patches }, inputs);
      assertClose(
        stepsOf(moved, large.inputs),
        mapEach(expected, (step) => byFrame(step, copies)),
        1e-3,
      );
    });
  }

  it('names the bytes that an adjustment of more blocks needs', async (context) => {
    const on = deviceFor(context);
    const message = new RegExp(
      `bundleAdjust: .* needs ${2176 * (mostCopies + 1)} bytes, but the limit is ${4 * floats}`,
    );
    const large = interleaved(sourceAndViewers(4), mostCopies + 1);
    await expectFailure(() => adjust(on, large, { solver: 'cg' }), 'limit', message);
    expect(on.memory().liveBytes).toBe(0);
  });
});

/** The patches of frame 0, seen in two fixed frames and two free ones. Light weights keep it well conditioned. */
function sourceAndViewers(patchesPerFrame = 5) {
  const { inputs, options } = scene(4, patchesPerFrame, 2, 4, 3);
  for (const name of ['ii', 'jj', 'kk', 'target', 'weight']) {
    const { data, shape } = inputs[name];
    inputs[name] = { data: data.slice(0, data.length / 4), shape: shape.with(0, shape[0] / 4) };
  }
  inputs.weight = mapped(inputs.weight, (weight) => weight / 100);
  return { inputs, options };
}

function byFrame({ data, shape }, copies) {
  const whole = repeated({ data, shape: [4, data.length / 4] }, copies, 1);
  return { data: whole.data, shape: shape.with(0, shape[0] * copies) };
}

/** Frame f of copy c is frame f · copies + c, so that the free ones lie together. */
function interleaved(
  { inputs: { poses, patches, intrinsics, ii, jj, kk, target, weight }, options },
  copies,
) {
  const inputs = {
    ...mapEach({ poses, patches, intrinsics }, (tensor) => byFrame(tensor, copies)),
    ...mapEach({ ii, jj }, (frames) =>
      repeated(
        mapped(frames, (frame) => frame * copies),
        copies,
        0,
        1,
      ),
    ),
    ...mapEach({ target, weight }, (tensor) => repeated(tensor, copies)),
    kk: repeated(kk, copies, 0, options.patchesPerFrame),
  };
  return { inputs, options: { ...options, t0: 2 * copies, t1: 4 * copies } };
}

const tooLarge = (bytes, limit) =>
  new RegExp(`needs ${bytes} bytes, but the limit is ${limit}; .*split the work`);
const zerosOn = (device, shapes) =>
  mapEach(shapes, (shape, name) =>
    device.zeros(shape, ['ii', 'jj', 'kk'].includes(name) ? 'int32' : 'float32'),
  );
const edgesOf = (count) => ({ ii: [count], jj: [count], kk: [count] });

describe.each([
  ['WebGPU', gpu, 2 ** 27, 4],
  ['the CPU', () => cpu, 2 ** 32, 8],
])('on %s', (_, device, limit, solverBytes) => {
  it('refuses a projection of one edge too many, or whose size overflows', async () => {
    for (const [edges, side, patches] of [
      [limit / 2 ** 15 + 1, 64, 1],
      [4, 2 ** 16, 0],
    ]) {
      const inputs = zerosOn(device(), {
        poses: [1, 7],
        intrinsics: [1, 4],
        patches: [patches, 3, side, side],
        ...edgesOf(edges),
      });
      await expectRefusal(device(), () => reproject(inputs), tooLarge(8 * edges * side ** 2, limit));
    }
  });

  it('refuses products of one frame too many, or whose size overflows', async () => {
    const { values, q } = zerosOn(device(), { values: [0, 1, 6], q: [0] });
    const planOf = (t1) => planBlockE(zerosOn(device(), edgesOf(0)), { patchesPerFrame: 1, t0: 0, t1 });
    for (const frames of [Math.floor(Math.sqrt(limit / 144)) + 1, 2 ** 30]) {
      const plan = await planOf(frames);
      await expectRefusal(
        device(),
        () => computeEQEt({ plan, values, q }),
        tooLarge(144 * frames ** 2, limit),
      );
    }
    for (const frames of [Math.floor(limit / 24) + 1, 2 ** 31 - 1]) {
      const plan = await planOf(frames);
      await expectRefusal(device(), () => computeEv({ plan, values, v: q }), tooLarge(24 * frames, limit));
      expect((await computeEQEtSparse({ plan, values, q })).values.shape).toEqual([0, 6, 6]);
    }
  });

  it("refuses Cholesky's method on one frame too many", async () => {
    const frames = Math.floor(Math.sqrt(limit / 36 / solverBytes)) + 1;
    const cameras = { poses: [frames, 7], intrinsics: [frames, 4], patches: [frames, 3, 3, 3] };
    const inputs = zerosOn(device(), { ...cameras, ...edgesOf(1), target: [1, 2], weight: [1, 2] });
    const options = { patchesPerFrame: 1, t0: 0, t1: frames, solver: 'cholesky' };
    await expectRefusal(
      device(),
      () => bundleAdjust(inputs, options),
      tooLarge(36 * solverBytes * frames ** 2, limit),
    );
  });
});

it.each([
  ['the CPU', () => cpu, 2 ** 32],
  ['WebGPU', cramped, 2 ** 16],
])('%s refuses the sparse product of a frame that too many see', async (_, device, limit) => {
  const frames = Math.max(Math.floor(Math.sqrt(limit / 144)) + 1, 33);
  const star = buildGraph(
    Array.from({ length: frames }, (_frame, j) => [0, j]),
    1,
  );
  const plan = await planBlockE(upload(device(), star), { patchesPerFrame: 1, t0: 0, t1: frames });
  const inputs = { plan, ...zerosOn(device(), { values: [frames, 1, 6], q: [1] }) };
  await expectRefusal(device(), () => computeEQEtSparse(inputs), tooLarge(144 * frames ** 2, limit));
});

it.each([
  [2 ** 13 + 1, { patchesPerFrame: 1, t1: 1 }, 2 ** 16 + 8],
  [1, { patchesPerFrame: 2 ** 31 - 1, t1: 1 }, 2 ** 33],
  [1, { patchesPerFrame: 1, t1: 2 ** 14 }, 2 ** 16 + 4],
])('refuses a plan of %i edges with %j', (edges, options, bytes) => {
  const inputs = zerosOn(cramped(), edgesOf(edges));
  return expectRefusal(cramped(), () => planBlockE(inputs, { t0: 0, ...options }), tooLarge(bytes, 2 ** 16));
});
