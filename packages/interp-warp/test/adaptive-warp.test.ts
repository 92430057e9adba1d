import { adaptiveWarp, adaptiveWarpBackward } from '@ops/interp-warp';
import { run } from '@ops/testing';
import { expectFailure, expectReference } from '@ops/testing/suite';
import { expect, it } from 'vitest';
import { onEachBackend } from './devices.js';
import { scene, WILD } from './scenes.js';

onEachBackend((device) => {
  it('copies the pixels whose flow is wild, and passes their gradient on', async () => {
    const { image, flow, filter, gradOut } = scene([1, 3, 5, 6]);
    flow.data = flow.data.map((_, i) => WILD[i % 6]);
    expect((await run(device(), adaptiveWarp, { image, flow, filter })).out.data).toEqual(image.data);
    const grads = await expectReference(device(), adaptiveWarpBackward, { image, flow, filter, gradOut });
    expect([...grads.gradFlow.data, ...grads.gradFilter.data].every((value) => value === 0)).toBe(true);
  });

  it("checks the filter's shape", () => {
    const { image, flow, filter } = scene([1, 3, 5, 6]);
    const inputs = { image, flow, filter: { ...filter, shape: [1, 16, 6, 5] } };
    return expectFailure(() => run(device(), adaptiveWarp, inputs), 'shape', /filter .* H = 5 as in image/);
  });
});
