import { createDevice } from '@ops/core';
import { bundleAdjust, planBlockE, reproject } from '@ops/schur-e';
import { Random, run } from '@ops/testing';
import {
  crampedDevice,
  expectFailure,
  expectReference,
  forAll,
  lengths,
  seeds,
  useDevice,
  usePoisonedGpu,
} from '@ops/testing/suite';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { blockE } from './block-e.js';
import { graph } from './graphs.js';
import { damped, resampled, scene } from './scenes.js';
import { expectSteps } from './steps.js';

const gpu = usePoisonedGpu();
const cpu = await createDevice({ backend: 'cpu' });

describe('the plan and its products', () => {
  async function expectProducts(device, sizes) {
    const { inputs, options } = await graph(...sizes);
    const { data, shape } = (await expectReference(device, blockE, inputs, options)).eqet;
    expect(
      data.every((value, at) => value === data[(at % shape[0]) * shape[0] + Math.floor(at / shape[0])]),
    ).toBe(true);
  }

  it('match the reference', () => {
    const cases = fc
      .tuple(
        lengths([256, 2048]),
        fc.constantFrom(0, 1, 57, 3_000_000),
        lengths([16, 32, 64, 256], 1),
        lengths([8, 16, 32, 128, 256, 512], 1),
        lengths([16, 30, 32, 60]),
        // How far the free frames end before the last frame. A window allows 8.
        fc.constantFrom(-2, 0, 1, 7, 8, 9),
        seeds,
      )
      .map(([edges, first, frames, patchesPerFrame, free, later, seed]) => {
        const t0 = Math.max(first + frames - later - free, 0);
        return [edges, first, frames, patchesPerFrame, t0, t0 + free, seed];
      });
    return forAll(cases, { runs: 3 }, (sizes) => expectProducts(gpu(), sizes));
  });

  it.each([
    ['more sources than lanes', [2500, 0, 257, 1, 255, 257]],
    ['more slots than lanes', [300, 0, 4, 257, 1, 4]],
    ['many free frames', [900, 2, 36, 17, 1, 40]],
    ['sources before the window', [300, 0, 80, 1, 75, 78]],
    ['the last frames of int32, in a window', [200, 2 ** 31 - 9, 9, 1, 2 ** 31 - 6, 2 ** 31 - 1]],
    ['the last frames of int32, by sorting', [200, 2 ** 31 - 70, 70, 1, 2 ** 31 - 6, 2 ** 31 - 1]],
    ['no free frame', [50, 0, 5, 2, 3, 3]],
    ['unseen free frames', [30, 5, 3, 2, 0, 12]],
    ['no edges', [0, 0, 3, 2, 1, 3]],
  ])('match the reference with %s', (_, sizes) => expectProducts(gpu(), sizes));

  it.each([29, 30, 31, 47, 60, 61])('match the reference where a source sees %i free frames', (seen) =>
    // The frames before the first are free too, so that there are too many for a window.
    expectProducts(gpu(), [12 * 6 * seen, 5, seen, 9, 0, 5 + seen, seen, 6]),
  );

  it('match the reference where most free frames are unseen', () =>
    expectProducts(gpu(), [50, 7, 5, 2, 0, 40]));

  describe('when the terms do not fit a binding', () => {
    const device = useDevice(() => crampedDevice(160_000));
    it('match the reference', () => expectProducts(device(), [900, 0, 14, 1, 0, 33]));
  });
});

it('reproject matches the reference', () => {
  const cases = fc.tuple(lengths([256, 512]), lengths([], 1), lengths([], 1), lengths([4, 16]), seeds);
  const examples = [0, 1, 2, 3, 4, 5].map((side) => [257, 5, 3, side, 1]);
  return forAll(cases, { runs: 10, examples }, ([edges, frames, patchesPerFrame, side, seed]) => {
    const {
      target: _,
      weight: __,
      ...inputs
    } = resampled(scene(frames, patchesPerFrame, 0, frames), edges, seed).inputs;
    // The pixels are far from 0, where a projection keeps its digits, and the points well in front of every camera.
    const { data, shape } = new Random(seed).uniform([frames * patchesPerFrame, 3, side, side], 0.3, 1);
    const patches = {
      data: data.map((value, at) => (Math.floor(at / side ** 2) % 3 === 2 ? value : 150 * value)),
      shape,
    };
    return expectReference(gpu(), reproject, { ...inputs, patches });
  });
});

describe('bundleAdjust', () => {
  function withUnseenFrames() {
    const { inputs, options } = scene(9, 8, 2, 9);
    const { poses, patches, intrinsics } = inputs;
    return { inputs: { ...scene(6, 8, 2, 6).inputs, poses, patches, intrinsics }, options };
  }

  function lateWindow() {
    const { inputs, options } = scene(70, 4, 66, 70);
    const first = inputs.ii.data.indexOf(60);
    for (const name of ['ii', 'jj', 'kk', 'target', 'weight']) {
      const { data, shape } = inputs[name];
      inputs[name] = { data: data.slice(first * (shape[1] ?? 1)), shape: shape.with(0, shape[0] - first) };
    }
    return { inputs, options };
  }

  it("takes the CPU's steps", () => {
    const cases = fc.record({
      before: fc.constantFrom(0, 1, 2, 60),
      free: lengths([4, 8, 11, 16, 19, 21, 32]),
      after: fc.constantFrom(1, 8, 9),
      patchesPerFrame: lengths([32, 96], 1),
      // By default, every slot of every block has one edge.
      edges: fc.option(lengths([256, 2048]), { freq: 2 }),
      solver: fc.constantFrom('auto', 'cholesky', 'cg'),
      iterations: fc.nat(2),
      seed: seeds,
    });
    return forAll(cases, { runs: 4 }, ({ before, free, after, patchesPerFrame, edges, seed, ...options }) => {
      const whole = scene(before + free + after, patchesPerFrame, before, before + free);
      const problem = damped(edges === null ? whole : resampled(whole, edges, seed));
      // A few edges may have next to no residual, and so next to no cost or step: they count as one pixel off.
      const costFloor = problem.inputs.weight.data.reduce((sum, weight) => sum + weight, 0);
      return expectSteps(gpu(), problem, options, { rounding: 2 ** -23, costFloor });
    });
  });

  // These reach each size of tile of the small Cholesky kernel, and then the large kernel.
  it.each([2, 5, 7, 10, 13, 15, 18, 21, 22])("takes the CPU's step with %i free frames", (free) =>
    expectSteps(gpu(), damped(scene(free + 2, 3, 1, 1 + free)), { iterations: 1 }),
  );

  it.each([
    ['repeated edges in any order', resampled(scene(6, 35, 2, 5), 1500), {}],
    ['a window whose edges begin long before it', scene(70, 2, 64, 68), {}],
    ['a window at the end of its edges', lateWindow(), {}],
    ['more slots than lanes, and no free frame', scene(3, 97, 1, 1), {}],
    ['more iterations than one read covers', scene(4, 9, 2, 4), { iterations: 10 }],
    ['many frames, by conjugate gradients', resampled(scene(38, 6, 2, 37), 1500), { iterations: 1 }],
    ['many frames, by Cholesky', scene(36, 3, 2, 36), { iterations: 1, solver: 'cholesky' }],
    ['free frames that are in no edge', withUnseenFrames(), { solver: 'cg' }],
    ['patches that only a subnormal lambda holds', scene(3, 2, 1, 3, 0), { lambda: 1e-42 }],
    ['no edges', resampled(scene(3, 2, 1, 3), 0), {}],
    ['no iterations', scene(3, 2, 1, 3), { iterations: 0 }],
  ])("takes the CPU's step with %s", (_, problem, options) => expectSteps(gpu(), problem, options));
});

it('both backends name the same bad edge', () => {
  const spoil = fc.tuple(
    fc.constantFrom('ii', 'jj', 'kk'),
    fc.nat(),
    fc.constantFrom(-1, -(2 ** 31), 70, 2 ** 31 - 1),
  );
  const negative = fc.tuple(fc.constantFrom('ii', 'jj', 'kk'), fc.nat(), fc.constant(-1));
  const operators = fc.constantFrom('planBlockE', 'reproject', 'bundleAdjust');
  // 33 free frames are too many for a window.
  const cases = fc.tuple(
    operators,
    fc.constantFrom(3, 33),
    lengths([256], 1),
    fc.array(spoil, { maxLength: 2 }),
    negative,
    seeds,
  );
  return forAll(cases, { runs: 12 }, async ([name, free, edges, spoils, last, seed]) => {
    const { inputs, options } = resampled(scene(35, 2, 35 - free, 35), edges, seed);
    for (const [column, at, value] of [...spoils, last]) inputs[column].data[at % edges] = value;
    const { target: _, weight: __, ...cameras } = inputs;
    const call = {
      planBlockE: [planBlockE, { ii: inputs.ii, jj: inputs.jj, kk: inputs.kk }, options],
      reproject: [reproject, cameras],
      bundleAdjust: [bundleAdjust, inputs, options],
    }[name];
    const failureOn = (device) => expectFailure(() => run(device, ...call), 'index', /in edge \d+/);
    expect((await failureOn(gpu())).message).toBe((await failureOn(cpu)).message);
  });
});
