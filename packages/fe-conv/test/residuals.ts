import { createDevice } from '@ops/core';
import { assertClose, run } from '@ops/testing';
import { foam, UNIT } from './models.js';

const cpu = await createDevice({ backend: 'cpu' });

/** Solves a foam on a GPU and on the CPU, checks that the results agree, and returns each one's residuals. */
export async function residualsOnBoth(homogenize, gpu, [shape, solidShare, options, seed]) {
  const solveOn = async (device) => {
    const residuals = [];
    const onProgress = ({ residual }) => residuals.push(residual);
    const voxels = foam(shape, solidShare, seed);
    return {
      residuals,
      results: await run(device, homogenize, { voxels }, { ...UNIT, ...options, onProgress }),
    };
  };
  const [found, reference] = [await solveOn(gpu), await solveOn(cpu)];
  assertClose(found.results, reference.results, 1e-5);
  return [found.residuals, reference.residuals];
}
