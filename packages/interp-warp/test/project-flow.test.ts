import { projectFlow, projectFlowBackward } from '@ops/interp-warp';
import { relativeError, run } from '@ops/testing';
import { expectFailure, expectReference, useDevice } from '@ops/testing/suite';
import { describe, expect, it } from 'vitest';
import { onEachBackend } from './devices.js';
import { scene, WILD } from './scenes.js';

const cpu = useDevice({ backend: 'cpu' });

describe('WebGPU against the reference', () => {
  const device = useDevice({ limits: 'default' });

  it.each([
    [3, 5000],
    [5000, 3],
  ])('fills holes from thousands of pixels away, in %i x %i', (height, width) => {
    const { flow } = scene([2, 1, height, width], 0.9);
    flow.data = flow.data.map((value, i) => ((i % 15_000) % 6007 < 9 ? value : Number.NaN));
    return expectReference(device(), projectFlow, { flow }, { fillHoles: true });
  });

  it('carries vectors further than a claim can point back', () => {
    const { flow, depth } = scene([1, 1, 2, 3000], 0.9, (x) => [2998 - 2 * x, 0]);
    return expectReference(device(), projectFlow, { flow, depth });
  });

  it('sums a whole image into one cell', async () => {
    const { flow, depth } = scene([1, 1, 200, 300], 0.4, (x, y) => [100.5 - x, 50.5 - y]);
    depth.data.fill(1e-6)[7] = 1e3;
    for (const inputs of [{ flow }, { flow, depth }])
      await expectReference(device(), projectFlow, inputs, { fillHoles: true }, 1e-6);
  });

  it.each([
    [1e-6, 1e3],
    [1e-35, 1e38],
  ])('is right at every pixel with weights from %d to %d', async (least, most) => {
    const { flow, depth } = scene([1, 1, 40, 50]);
    depth.data = depth.data.map((value) => least * (most / least) ** ((value - 0.1) / 2.9));
    const [ours, reference] = await Promise.all(
      [device(), cpu()].map((on) => run(on, projectFlow, { flow, depth })),
    );
    expect(
      Math.max(...ours.out.data.map((value, i) => Math.abs(value - reference.out.data[i]))),
    ).toBeLessThan(4e-6);
  });

  it.each([1e38, 1e-40, 1e-44])('has the gradients of the reference with weights near %d', (weight) => {
    const { flow, depth, gradProjected: gradOut } = scene([1, 1, 9, 11], 2);
    depth.data = depth.data.map((value) => (value + 0.3) * weight);
    // This keeps gradDepth finite. At 1e38 it is subnormal.
    gradOut.data = gradOut.data.map((value) => value * Math.min(1, weight * 1e30));
    return expectReference(device(), projectFlowBackward, { flow, depth, gradOut });
  });

  it('gives an infinite gradDepth where the reference does, and never NaN', async () => {
    const flow = { data: Float32Array.of(1, 0, 0, 0, 0, 0, 0, 0), shape: [1, 2, 1, 4] };
    const gradOut = { ...flow, data: Float32Array.of(0, 1, 0, 0, 0, 0, 0, 0) };
    const depth = { data: new Float32Array(4).fill(1e-40), shape: [1, 1, 1, 4] };
    const { gradDepth } = await expectReference(device(), projectFlowBackward, { flow, depth, gradOut });
    expect([...gradDepth.data]).toEqual([-Infinity, Infinity, 0, 0]);
  });

  it('keeps the gradDepth of a tiny weight beside a huge one', async () => {
    const { flow, depth, gradProjected: gradOut } = scene([1, 1, 9, 11], 2);
    depth.data.fill(1e30)[50] = 1e-40;
    const [ours, reference] = await Promise.all(
      [device(), cpu()].map((on) => run(on, projectFlowBackward, { flow, depth, gradOut })),
    );
    expect(reference.gradDepth.data[50]).not.toBe(0);
    expect(relativeError([ours.gradDepth.data[50]], [reference.gradDepth.data[50]])).toBeLessThan(1e-5);
  });
});

onEachBackend((device) => {
  it('stays finite for any flow and any weight', async () => {
    const { flow, depth, gradProjected } = scene([1, 1, 7, 7]);
    flow.data = flow.data.map((_, i) => WILD[i % 7]);
    depth.data = depth.data.map((_, i) => [1, 0, -1, Number.NaN, Infinity][i % 5]);
    const results = {
      ...(await expectReference(device(), projectFlow, { flow, depth }, { fillHoles: true })),
      ...(await run(device(), projectFlowBackward, { flow, depth, gradOut: gradProjected })),
    };
    expect(Object.values(results).map(({ data }) => data.every(Number.isFinite))).toEqual([true, true, true]);
  });

  it('names what is wrong', async () => {
    const { flow, gradProjected: gradOut } = scene([1, 1, 5, 6], 1);
    const backward = (options) => () => run(device(), projectFlowBackward, { flow, gradOut }, options);
    await expectFailure(backward({ fillHoles: true }), 'option', /fillHoles must be false/);
    await expectFailure(backward({ want: ['gradDepth'] }), 'option', /want/);
    await expectFailure(
      () => run(device(), projectFlow, { flow }, { fillHoles: 1 }),
      'option',
      /true or false/,
    );
    await expectFailure(
      () => run(device(), projectFlow, { flow, depth: flow }),
      'shape',
      /depth must have shape \[B, 1, H, W\]/,
    );
  });
});
