import type { StorageType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { backwardGpu } from '../scatter/gpu.js';
import { backwardKernels } from '../scatter/kernels.js';
import { tiledKernel, tiling } from '../tiles.js';
import backwardSource from './backward.wgsl';
import { BOUNDARIES, BOUNDARY_CONSTANTS } from './boundary.js';
import footprintSource from './footprint.wgsl';
import forwardSource from './forward.wgsl';
import stencilSource from './stencil.wgsl';
import type { Warp, WarpGradients } from './types.js';

const forwardKernel = /* @__PURE__ */ tiledKernel({
  name: 'warp',
  source: [forwardSource, footprintSource],
  buffers: { image: 'read', out: 'write' },
  constants: BOUNDARY_CONSTANTS,
});

const kernels = /* @__PURE__ */ backwardKernels({
  stencil: { source: [stencilSource, footprintSource], buffers: {} },
  gradients: { source: [backwardSource], buffers: { image: 'read', gradFlow: 'write' } },
  constants: BOUNDARY_CONSTANTS,
});

const BOUNDS_ROWS = 2;
/** Listing each pixel's sources pays only with many channels. This threshold is an estimate. */
const GATHER_FROM_CHANNELS = 24;
/** Channels are cut into slices, so that a small image with many of them still fills the GPU. */
const TILE = { rows: 3, maxChannels: 8 };
/** Where rows begin anywhere, a wider tile shares fewer sectors with its neighbours. Elsewhere it is a little slower. */
const UNALIGNED_TILE = { rows: 3, columns: 64, maxChannels: 4 };
/** Memory moves 32 bytes at a time. */
const SECTOR_FLOATS = 8;

export function warpGpu(
  call: Call,
  { image, flow, boundary, flowFactor = 1 }: Warp,
  out: Tensor<StorageType>,
): void {
  const [, channels, , width] = image.shape;
  const tile = channels > TILE.maxChannels && width % SECTOR_FLOATS > 0 ? UNALIGNED_TILE : TILE;
  const { workgroups, params, defines } = tiling(image, tile, flowFactor);
  call.dispatch(forwardKernel, {
    workgroups,
    buffers: { flow, image, out },
    params,
    defines: { BOUNDARY: BOUNDARIES.indexOf(boundary), ...defines },
  });
}

export function warpBackwardGpu(
  call: Call,
  { image, flow, boundary }: Warp,
  gradOut: Tensor<StorageType>,
  grads: Partial<WarpGradients>,
): void {
  const gathers = image.shape[1] >= GATHER_FROM_CHANNELS;
  const backward = {
    kernels,
    boundary: BOUNDARIES.indexOf(boundary),
    boundsRows: BOUNDS_ROWS,
    gathers,
    image,
    gradOut,
    flow,
  };
  backwardGpu(call, backward, grads);
}
