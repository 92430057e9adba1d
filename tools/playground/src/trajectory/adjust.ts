import { bundleAdjust, planBlockE } from '@ops/schur-e';
import type { Tensors } from './types.js';

export async function* adjust(
  scene: Tensors,
  patchesPerFrame: number,
  steps: number,
): AsyncGenerator<Float32Array> {
  const { ii, jj, kk, ...state } = scene;
  // The first camera is fixed, and all the others are free.
  const plan = await planBlockE({ ii, jj, kk }, { patchesPerFrame, t0: 1, t1: state.poses.shape[0] });
  for (let step = 1; step <= steps; step++) {
    const next = await bundleAdjust({ plan, ...state }, { iterations: 1 });
    if (next.failedIteration !== undefined) throw new Error(`Iteration ${step} found no finite step.`);
    for (const name of ['poses', 'patches'] as const) {
      state[name].write(next[name]);
      next[name].dispose();
    }
    yield state.poses.read();
  }
  plan.dispose();
}
