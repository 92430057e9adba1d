import type { FloatType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { backwardGpu } from '../scatter/gpu.js';
import { backwardKernels } from '../scatter/kernels.js';
import stencilSource from '../scatter/stencil.wgsl';
import { tiledKernel, tiling } from '../tiles.js';
import backwardSource from './backward.wgsl';
import forwardSource from './forward.wgsl';
import type { AdaptiveWarpGradients, AdaptiveWarpInputs } from './types.js';
import windowSource from './window.wgsl';

const forwardKernel = /* @__PURE__ */ tiledKernel({
  name: 'adaptive-warp',
  source: [forwardSource, windowSource, stencilSource],
  buffers: { filters: 'read', image: 'read', out: 'write' },
});

const kernels = /* @__PURE__ */ backwardKernels({
  stencil: { source: [windowSource], buffers: { filters: 'read' } },
  gradients: { source: [backwardSource], buffers: { image: 'read', gradFlow: 'write', gradFilter: 'write' } },
});

/** Slices are deep, because each one reads the 16 planes of the filter again. */
const SLICE_CHANNELS = 64;

export function adaptiveWarpGpu(
  call: Call,
  { image, flow, filter }: AdaptiveWarpInputs,
  out: Tensor<FloatType>,
): void {
  call.dispatch(forwardKernel, {
    buffers: { flow, filters: filter, image, out },
    ...tiling(image, { maxChannels: SLICE_CHANNELS }),
  });
}

export function adaptiveWarpBackwardGpu(
  call: Call,
  args: AdaptiveWarpInputs,
  gradOut: Tensor<FloatType>,
  grads: Partial<AdaptiveWarpGradients>,
): void {
  const { image, flow, filter } = args;
  const backward = { kernels, boundsRows: 1, gathers: false, image, gradOut, flow, filters: filter };
  backwardGpu(call, backward, grads);
}
