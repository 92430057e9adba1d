import type { FloatType, Tensor } from '@ops/core';
import { operate, type Signature } from '@ops/core/kernel';
import { checkCameras } from '../cameras.js';
import { checkEdges } from '../edges.js';
import { reprojectCpu } from './cpu.js';
import { reprojectGpu } from './gpu.js';
import type { ReprojectInputs } from './types.js';

const SIGNATURE: Signature = {
  name: 'reproject',
  inputs: ['poses', 'patches', 'intrinsics', 'ii', 'jj', 'kk'],
  options: [],
};

/** [E, 2, P, P]: where each cell of each edge's patch is seen in frame `jj`, as planes of pixel x and y. */
export function reproject<D extends FloatType>(
  inputs: ReprojectInputs<D>,
  options?: Record<string, never>,
): Tensor<D> {
  return operate(SIGNATURE, inputs, options, (call) => {
    const args = { ...checkCameras<D>(call, 'P'), ...checkEdges(call) };
    const [[frames], [patchCount, , side]] = [args.poses.shape, args.patches.shape];
    const patchesPerFrame = patchCount && patchCount / frames;
    if (!Number.isInteger(patchesPerFrame))
      call.fail(
        'shape',
        `patches must have equally many for each of the ${frames} frames of poses, but has ${patchCount}`,
      );
    const coords = call.empty([args.ii.size, 2, side, side], args.poses.dtype);
    (call.device.backend === 'cpu' ? reprojectCpu : reprojectGpu)(
      call,
      { rules: { patchesPerFrame, frames }, ...args },
      coords,
    );
    return coords;
  });
}
