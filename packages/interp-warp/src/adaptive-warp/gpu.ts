import type { FloatType, Tensor } from '@ops/core';
import type { Call, Kernel } from '@ops/core/kernel';
import { backwardGpu } from '../scatter/gpu.js';
import { backwardKernels } from '../scatter/kernels.js';
import stencilSource from '../scatter/stencil.wgsl';
import { TILE_PARAMS, tiling } from '../tiles.js';
import tilesSource from '../tiles.wgsl';
import backwardSource from './backward.wgsl';
import forwardSource from './forward.wgsl';
import type { AdaptiveWarpGradients, AdaptiveWarpInputs } from './index.js';
import windowSource from './window.wgsl';

const forwardKernel = {
  name: 'adaptive-warp',
  source: [forwardSource, windowSource, stencilSource, tilesSource],
  params: TILE_PARAMS,
  buffers: { flow: 'read', filter: 'read', image: 'read', out: 'write' },
} as const satisfies Kernel;

const kernels = /* @__PURE__ */ backwardKernels(windowSource, backwardSource);

/** Deep, because every slice reads the 16 planes of the filter again. */
const SLICE_CHANNELS = 64;

export function adaptiveWarpGpu(call: Call, args: AdaptiveWarpInputs, out: Tensor<FloatType>): void {
  call.dispatch(forwardKernel, {
    buffers: { out, ...args },
    ...tiling(args.image, { maxChannels: SLICE_CHANNELS }),
  });
}

export function adaptiveWarpBackwardGpu(
  call: Call,
  args: AdaptiveWarpInputs,
  gradOut: Tensor<FloatType>,
  grads: Partial<AdaptiveWarpGradients>,
): void {
  const { image, flow, filter } = args;
  const backward = { kernels, boundsRows: 1, gathers: false, image, gradOut, flow, filter };
  backwardGpu(call, backward, grads);
}
