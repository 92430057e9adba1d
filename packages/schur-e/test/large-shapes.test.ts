import { requireHardware, usePoisonedGpu } from '@ops/testing/suite';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { damped, scene } from './scenes.js';
import { expectSteps } from './steps.js';

const lowered = vi.hoisted(() => new Map());

// The package runs from its source here, so that small inputs can reach the variants of large ones.
vi.mock('@ops/schur-e', () => import('../src/index.js'));
vi.mock('../src/thresholds.js', async (original) => {
  const thresholds = { ...(await original()) };
  for (const [name, value] of Object.entries(thresholds))
    Object.defineProperty(thresholds, name, { get: () => lowered.get(name) ?? value });
  return thresholds;
});
afterEach(() => lowered.clear());

const gpu = usePoisonedGpu();

/** A scene whose first `free` frames are free, after `unseen` more that are free but in no edge. */
function afterUnseenFrames(unseen, free = 35) {
  const { inputs, options } = damped(scene(free + 2, 2, 0, free));
  for (const [name, rows] of Object.entries({ poses: unseen, intrinsics: unseen, patches: 2 * unseen })) {
    const { data, shape } = inputs[name];
    const width = data.length / shape[0];
    const padded = new Float32Array(rows * width + data.length).map((_, at) => data[at % width]);
    padded.set(data, rows * width);
    inputs[name] = { data: padded, shape: shape.with(0, rows + shape[0]) };
  }
  for (const [name, shift] of Object.entries({ ii: unseen, jj: unseen, kk: 2 * unseen }))
    inputs[name] = { ...inputs[name], data: inputs[name].data.map((index) => index + shift) };
  return { inputs, options: { ...options, t1: unseen + options.t1 } };
}

describe("conjugate gradients take the CPU's step", () => {
  it.each([
    [8, 5],
    [16, 3],
    [32, 2],
  ])('with %i frames to a workgroup', async (rows, workgroups) => {
    lowered.set('MAX_CG_WORKGROUPS', workgroups);
    const compile = vi.spyOn(gpu().gpuDevice, 'createShaderModule');
    await expectSteps(gpu(), afterUnseenFrames(2), { iterations: 1 });
    expect(compile.mock.calls.some(([{ code }]) => code.includes(`const ROWS = ${rows}u`))).toBe(true);
  });

  it('with more workgroups than a workgroup has threads', () => {
    // The one frame that moves is in workgroup 256. Alone, it converges within a few steps.
    lowered.set('MAX_CG_STEPS_PER_READ', 4);
    return expectSteps(gpu(), afterUnseenFrames(4 * 256, 1), { iterations: 1 });
  });

  it.for([2 ** 14, 2 ** 15, 2 ** 16])('with over %i free frames', (unseen, context) => {
    requireHardware(gpu(), context);
    return expectSteps(gpu(), afterUnseenFrames(unseen), { iterations: 1 });
  });
});
