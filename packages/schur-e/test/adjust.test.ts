import { createDevice } from '@ops/core';
import { bundleAdjust, planBlockE, reproject } from '@ops/schur-e';
import { assertSameBits, disposeResult, download, Random, relativeError, run, upload } from '@ops/testing';
import { expectFailure, useDevice } from '@ops/testing/suite';
import { describe, expect, it } from 'vitest';
import { adjust, scene } from './scenes.js';

const cpu = await createDevice({ backend: 'cpu' });

const stateOf = ({ poses, patches }) => ({ poses, patches });

describe('on WebGPU', () => {
  const device = useDevice({ limits: 'default' });

  it('leaves out the edges of a pose that is not finite', async () => {
    const problem = scene(7, 8, 3, 7);
    problem.inputs.poses.data[7] = Number.NaN;
    const [result, reference] = [await adjust(device(), problem), await adjust(cpu, problem)];
    expect(result.failedIteration).toBeUndefined();
    expect(relativeError(result.poses.data, reference.poses.data)).toBeLessThan(1e-5);
  });

  it('names the first edge when there are no frames', () => {
    const { inputs } = scene(3, 2, 1, 3);
    for (const name of ['poses', 'patches', 'intrinsics'])
      inputs[name] = { data: new Float32Array(), shape: inputs[name].shape.with(0, 0) };
    return expectFailure(
      () => adjust(device(), { inputs, options: { patchesPerFrame: 2, t0: 0, t1: 0 } }),
      'index',
      /ii\[0\] is not one of the 0 frames/,
    );
  });

  it.each([true, false])('waits once for a window, given a plan: %s', async (planned) => {
    const { inputs, options } = scene(6, 4, 2, 6);
    const { ii, jj, kk, ...rest } = upload(device(), inputs);
    const graph = planned ? { plan: await planBlockE({ ii, jj, kk }, options) } : { ii, jj, kk };
    // Reads that are asked for together are one wait.
    const { prototype } = device().gpuDevice.createBuffer({ size: 4, usage: 1 }).constructor;
    const { mapAsync } = prototype;
    let [pending, counted] = [0, 0];
    prototype.mapAsync = function (...args) {
      if (pending++ === 0) counted++;
      return mapAsync.apply(this, args).finally(() => pending--);
    };
    const result = await bundleAdjust({ ...rest, ...graph }, { ...options, onProgress() {} }).finally(() => {
      prototype.mapAsync = mapAsync;
    });
    expect(counted).toBe(1);
    disposeResult([result, graph, rest, ii, jj, kk]);
  });
});

describe.each([{ backend: 'cpu' }, { limits: 'default' }])('with %j', (deviceOptions) => {
  const device = useDevice(deviceOptions);
  const small = () => scene(5, 6, 2, 5);

  it('gives the same bits with a plan, which is a snapshot', async () => {
    const { inputs, options } = small();
    const { ii, jj, kk, ...rest } = upload(device(), inputs);
    const plan = await planBlockE({ ii, jj, kk }, options);
    kk.write(new Int32Array(kk.size));
    const result = await bundleAdjust({ ...rest, plan });
    assertSameBits(await download(result), await adjust(device(), { inputs, options }));
    disposeResult([result, plan, rest, ii, jj, kk]);
  });

  it.each(['cholesky', 'cg'])(
    'keeps the state from before a later iteration that fails, by %s',
    async (solver) => {
      // The first step brings an edge inside the gate of 128 pixels, and its weight is not a number.
      const problem = small();
      const { target, weight, ...cameras } = problem.inputs;
      const edge = cameras.ii.data.findIndex(
        (i, at) => i === 3 && cameras.jj.data[at] === 4 && weight.data[2 * at] > 0,
      );
      weight.data.fill(0, 2 * edge, 2 * edge + 2);
      const once = await adjust(device(), problem, { solver, iterations: 1 });
      const seenAt = async (state) =>
        (await run(cpu, reproject, { ...cameras, ...stateOf(state) })).out.data.filter(
          (_, at) => at === 18 * edge + 4 || at === 18 * edge + 13,
        );
      const [before, after] = [await seenAt(cameras), await seenAt(once)];
      const moved = Math.hypot(after[0] - before[0], after[1] - before[1]);
      target.data.set(
        [0, 1].map((axis) => before[axis] + ((after[axis] - before[axis]) * (128 + moved / 2)) / moved),
        2 * edge,
      );
      weight.data[2 * edge] = Number.NaN;

      const result = await adjust(device(), problem, { solver, iterations: 4 });
      expect([result.failedIteration, result.cost.length]).toEqual([1, 2]);
      assertSameBits(stateOf(result), once);
    },
  );

  it.each(['cholesky', 'cg'])('fails by %s where only the whole system is indefinite', async (solver) => {
    // The free frames hold each other firmly, and the fixed ones push them away a little.
    const problem = scene(6, 12, 2, 6);
    const { ii, jj, weight } = problem.inputs;
    weight.data = weight.data.map((value, at) =>
      Math.min(ii.data[at >> 1], jj.data[at >> 1]) < 2 ? -1e-3 * value : value,
    );
    const result = await adjust(device(), problem, { solver });
    expect(result.failedIteration).toBe(0);
    assertSameBits(stateOf(result), problem.inputs);
  });

  it('reports each cost, can be aborted, and frees its memory', async () => {
    const reported = [];
    const { cost } = await adjust(device(), small(), {
      iterations: 3,
      onProgress: (progress) => reported.push(progress),
    });
    expect(reported).toEqual(cost.map((value, index) => ({ iteration: index + 1, cost: value })));
    expect(cost[2]).toBeLessThan(cost[0] / 10);
    const [controller, reason] = [new AbortController(), new Error('enough')];
    const options = {
      iterations: 1e6,
      signal: controller.signal,
      onProgress: () => controller.abort(reason),
    };
    await expect(adjust(device(), small(), options)).rejects.toBe(reason);
    expect(device().memory().liveBytes).toBe(0);
  });

  it.each([
    [{ jj: 5 }, /in edge 17, jj\[17\] is not one of the 5 frames of poses/],
    [{ ii: 2 ** 28, kk: 6 * 2 ** 28 }, /in edge 17, ii\[17\] is not one of the 5 frames/],
    [{ jj: -1 }, /in edge 17, jj\[17\] is negative/],
    [{ kk: 29 }, /in edge 17, patch kk\[17\] is not of frame ii\[17\]/],
  ])('names an edge with %j', async (change, message) => {
    const { inputs, options } = small();
    for (const name in change) inputs[name].data[17] = change[name];
    const { target: _, weight: __, ...cameras } = inputs;
    await expectFailure(() => adjust(device(), { inputs, options }), 'index', message);
    await expectFailure(() => run(device(), reproject, cameras), 'index', message);
  });

  it("names an edge of a plan that leaves the poses' frames", async () => {
    const { inputs, options } = small();
    inputs.jj.data[17] = 9;
    const { ii, jj, kk, ...rest } = upload(device(), inputs);
    const plan = await planBlockE({ ii, jj, kk }, options);
    await expectFailure(
      () => bundleAdjust({ ...rest, plan }),
      'index',
      /jj\[17\] is not one of the 5 frames/,
    );
  });
});

it.each([
  [{ t1: 6 }, {}, 'option', /t1 must be at most the 5 frames of poses, but is 6/],
  [{ patchesPerFrame: 3 }, {}, 'shape', /patches must have 3 for each of the 5 frames of poses, but has 30/],
  [{ solver: 'lu' }, {}, 'option', /solver must be one of/],
  [{}, { patches: new Random(1).uniform([30, 3, 1, 1]) }, 'shape', /patches must have shape \[K, 3, 3, 3\]/],
])('refuses %j', (more, changes, code, message) => {
  const { inputs, options } = scene(5, 6, 2, 5);
  return expectFailure(
    () => adjust(cpu, { inputs: { ...inputs, ...changes }, options }, more),
    code,
    message,
  );
});
