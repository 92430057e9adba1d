import { reproject } from '@ops/schur-e';
import { assertSameBits, relativeError, run } from '@ops/testing';
import { expectFailure, useDevice } from '@ops/testing/suite';
import { describe, expect, it } from 'vitest';
import { adjust, scene } from './scenes.js';

const small = () => scene(5, 12, 2, 5);
const stateOf = ({ poses, patches }) => ({ poses, patches });

/** The scene gives a weight to the edges that land in the image, and they all start within the other gates. */
const weightedEdges = ({ inputs }) => inputs.weight.data.filter((weight) => weight > 0).length / 2;

/** The same scene with its pixels counted from the principal point, as in BAL's files. */
function centred({ inputs, options }) {
  const centre = inputs.intrinsics.data.slice(2, 4);
  inputs.patches.data = inputs.patches.data.map(
    (value, at) => value - (centre[Math.floor((at % 27) / 9)] ?? 0),
  );
  inputs.target.data = inputs.target.data.map((value, at) => value - centre[at % 2]);
  inputs.intrinsics.data.fill(0, 2, 4);
  return { inputs, options };
}

/** Divides the intrinsics by the image's size. The targets stay in pixels, none near the corner that is then in view. */
function normalise({ intrinsics, target }) {
  intrinsics.data.set([0.6, 0.9, 0.5, 0.5]);
  target.data = target.data.map((value) => value + 200);
}

describe.each([{ backend: 'cpu' }, { limits: 'default' }])('with %j', (deviceOptions) => {
  const device = useDevice(deviceOptions);

  it.each([
    ['fx', 0, Number.NaN],
    ['fx', 0, 0],
    ['fy', 1, -0],
    ['fy', 1, 1e-40],
    ['cx', 2, Infinity],
    ['cy', 3, Number.NaN],
  ])('refuses intrinsics whose %s, at %i, is %f', async (_, position, value) => {
    const problem = small();
    problem.inputs.intrinsics.data[position] = value;
    const { target: _target, weight: _weight, ...cameras } = problem.inputs;
    const message = /row 0 of intrinsics .* must be finite, and its focal lengths must not be 0/;
    await expectFailure(() => adjust(device(), problem), 'value', message);
    await expectFailure(() => run(device(), reproject, cameras), 'value', message);
    expect(device().memory().liveBytes).toBe(0);
  });

  it('reads only row 0 of the intrinsics', async () => {
    const problem = small();
    problem.inputs.intrinsics.data.fill(Number.NaN, 4);
    assertSameBits(stateOf(await adjust(device(), problem)), stateOf(await adjust(device(), small())));
  });

  it('counts the used edges of each iteration', async () => {
    const problem = small();
    const all = weightedEdges(problem);
    const first = problem.inputs.weight.data.findIndex((weight) => weight > 0);
    problem.inputs.target.data[first] += 200;
    const { usedEdges } = await adjust(device(), problem, { iterations: 10 });
    expect(usedEdges).toEqual(new Array(10).fill(all - 1));
  });

  it.each([
    ['intrinsics normalised to 0..1', normalise],
    ['targets that are all far off', ({ target }) => target.data.fill(1e4)],
    ['targets that are all NaN', ({ target }) => target.data.fill(Number.NaN)],
  ])('fails, and moves nothing, with %s', async (_, spoil) => {
    const problem = small();
    spoil(problem.inputs);
    const result = await adjust(device(), problem);
    expect([result.failedIteration, result.cost.length, result.usedEdges.length]).toEqual([0, 1, 1]);
    assertSameBits(stateOf(result), problem.inputs);
  });

  it('fails when only the edges within a frame pass, since they move nothing', async () => {
    const problem = small();
    const { ii, jj, target } = problem.inputs;
    target.data = target.data.map((value, at) => (ii.data[at >> 1] === jj.data[at >> 1] ? value : 1e4));
    expect(await adjust(device(), problem)).toMatchObject({ failedIteration: 0, usedEdges: [5 * 12] });
  });

  it('does not fail when no edge has a weight', async () => {
    const problem = small();
    problem.inputs.weight.data.fill(0);
    const result = await adjust(device(), problem);
    expect(result).toMatchObject({ failedIteration: undefined, cost: [0, 0], usedEdges: [0, 0] });
  });

  it('shows the edges that a principal point of 0 loses, and keeps them given imageSize', async () => {
    const reference = await adjust(device(), small());
    const lossy = await adjust(device(), centred(small()));
    expect(lossy.usedEdges[0]).toBeLessThan(0.8 * reference.usedEdges[0]);
    const mended = await adjust(device(), centred(small()), { imageSize: [184, 125] });
    expect(mended.usedEdges).toEqual(reference.usedEdges);
    expect(relativeError(mended.cost, reference.cost)).toBeLessThan(1e-4);
    expect(relativeError(mended.poses.data, reference.poses.data)).toBeLessThan(1e-5);
  });

  it('ends the gates 64 pixels from an image that starts at 0 or is centred', async () => {
    // The edges of a lone frame land on their patches' own pixels. The principal point is (10, 20).
    const xs = [-255, -253, 463, 465, 0, 0, 0, 0];
    const ys = [0, 0, 0, 0, -195, -193, 363, 365];
    const problem = scene(1, 8, 1, 1);
    const { patches, target, weight, intrinsics } = problem.inputs;
    intrinsics.data.set([10, 20], 2);
    xs.forEach((x, edge) => {
      patches.data[27 * edge + 4] = x;
      patches.data[27 * edge + 13] = ys[edge];
      target.data.set([x + 1, ys[edge]], 2 * edge);
      weight.data.set([2 ** edge, 0], 2 * edge);
    });
    const { cost, usedEdges } = await adjust(device(), problem, { iterations: 1, imageSize: [400, 300] });
    expect([Math.round(cost[0]), usedEdges[0]]).toEqual([0b01100110, 4]);
  });

  it.each([[640], [[640]], [[640, 0]], [[640, Number.NaN]], [['640', '480']], [null]])(
    'refuses an imageSize of %j',
    (imageSize) =>
      expectFailure(
        () => adjust(device(), small(), { imageSize }),
        'option',
        /imageSize must be \[width, height\]/,
      ),
  );
});
