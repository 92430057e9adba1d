import { adaptiveWarp, adaptiveWarpBackward } from '@ops/interp-warp';
import { run } from '@ops/testing';
import { expectFailure, expectGradients, expectReference, onEachDevice, onEachGpu } from '@ops/testing/suite';
import { expect, it } from 'vitest';
import { scene, WILD } from './scenes.js';

it('has the gradients of its forward', () => {
  const { image, flow, filter, gradOut } = scene([2, 2, 4, 5], 2);
  return expectGradients(adaptiveWarp, adaptiveWarpBackward, { image, flow, filter, gradOut });
});

onEachGpu((device) => {
  it.each([
    [1, 3, 1, 1],
    [2, 3, 33, 35],
    [1, 65, 9, 5],
    [0, 3, 3, 4],
    [1, 0, 3, 4],
    [1, 3, 0, 4],
  ])('matches the reference on [%i, %i, %i, %i]', async (...shape) => {
    const { image, flow, filter, gradOut } = scene(shape);
    await expectReference(device(), adaptiveWarp, { image, flow, filter });
    await expectReference(device(), adaptiveWarpBackward, { image, flow, filter, gradOut });
  });
});

onEachDevice((device) => {
  it('copies the pixels whose flow is wild, and passes their gradient on', async () => {
    const { image, flow, filter, gradOut } = scene([1, 3, 5, 6]);
    flow.data = flow.data.map((_, i) => WILD[i % 6]);
    expect((await run(device(), adaptiveWarp, { image, flow, filter })).out.data).toEqual(image.data);
    const grads = await expectReference(device(), adaptiveWarpBackward, { image, flow, filter, gradOut });
    expect([...grads.gradFlow.data, ...grads.gradFilter.data].every((value) => value === 0)).toBe(true);
  });

  it('computes only the wanted gradients', async () => {
    const { image, flow, filter, gradOut } = scene([1, 3, 5, 6], 1);
    for (const want of [['gradImage'], ['gradFlow'], ['gradFilter']]) {
      expect(
        Object.keys(
          await expectReference(device(), adaptiveWarpBackward, { image, flow, filter, gradOut }, { want }),
        ),
      ).toEqual(want);
    }
  });

  it("checks the filter's shape", () => {
    const { image, flow, filter } = scene([1, 3, 5, 6]);
    const inputs = { image, flow, filter: { ...filter, shape: [1, 16, 6, 5] } };
    return expectFailure(() => run(device(), adaptiveWarp, inputs), 'shape', /filter .* H = 5 as in image/);
  });
});
