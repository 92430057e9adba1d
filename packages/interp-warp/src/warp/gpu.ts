import type { FloatType, Tensor } from '@ops/core';
import type { Call, Kernel, Launch } from '@ops/core/kernel';
import { BOUNDARIES } from './boundary.js';
import fixedPointSource from './fixed-point.wgsl';
import footprintSource from './footprint.wgsl';
import gradFlowSource from './grad-flow.wgsl';
import type { Warp, WarpGradients } from './index.js';
import peaksSource from './peaks.wgsl';
import scatterSource from './scatter.wgsl';
import toFloatSource from './to-float.wgsl';
import warpSource from './warp.wgsl';

const TILED = {
  batch: 'u32',
  channels: 'u32',
  height: 'u32',
  width: 'u32',
  tilesX: 'u32',
  tilesY: 'u32',
  slices: 'u32',
  sliceChannels: 'u32',
} as const;

const PLANAR = { planes: 'u32', pixels: 'u32', spans: 'u32' } as const;

const warpKernel = {
  name: 'warp',
  source: [warpSource, footprintSource],
  params: TILED,
  buffers: { flow: 'read', image: 'read', out: 'write' },
} as const satisfies Kernel;

const gradFlowKernel = {
  name: 'grad-flow',
  source: [gradFlowSource, footprintSource],
  params: TILED,
  buffers: { flow: 'read', image: 'read', gradOut: 'read', gradFlow: 'write' },
} as const satisfies Kernel;

const peaksKernel = {
  name: 'peaks',
  source: [peaksSource],
  params: PLANAR,
  buffers: { values: 'read', peaks: 'write' },
} as const satisfies Kernel;

const scatterKernel = {
  name: 'scatter',
  source: [scatterSource, footprintSource, fixedPointSource],
  params: TILED,
  buffers: { flow: 'read', gradOut: 'read', peaks: 'read', low: 'write', high: 'write' },
} as const satisfies Kernel;

const toFloatKernel = {
  name: 'to-float',
  source: [toFloatSource, fixedPointSource],
  params: PLANAR,
  buffers: { peaks: 'read', high: 'read', low: 'write' },
} as const satisfies Kernel;

const TILE_WIDTH = 32;
const TILE_HEIGHT = 8;
/** Channels are cut into slices, so that a small image with many of them still fills the GPU. */
const SLICE_CHANNELS = 16;
/** The pixels of one plane that a workgroup of the planar kernels takes. */
const SPAN = 2048;

/** A workgroup for each tile of each slice of channels, its threads taking `rows` pixels each. */
function tiled(
  { image, boundary }: Warp,
  rows: number,
  sliceChannels: number,
): Omit<Launch<typeof warpKernel>, 'buffers'> {
  const [batch, channels, height, width] = image.shape;
  const tilesX = Math.ceil(width / TILE_WIDTH);
  const tilesY = Math.ceil(height / (TILE_HEIGHT * rows));
  const slices = Math.ceil(channels / sliceChannels);
  return {
    workgroups: tilesX * tilesY * slices * batch,
    params: { batch, channels, height, width, tilesX, tilesY, slices, sliceChannels },
    defines: { BOUNDARY: BOUNDARIES.indexOf(boundary), ROWS: rows },
  };
}

export function warpGpu(call: Call, args: Warp, out: Tensor<FloatType>): void {
  const { image, flow } = args;
  call.dispatch(warpKernel, { ...tiled(args, 2, SLICE_CHANNELS), buffers: { flow, image, out } });
}

export function warpBackwardGpu(
  call: Call,
  args: Warp,
  gradOut: Tensor<FloatType>,
  want: ReadonlySet<keyof WarpGradients>,
): Partial<WarpGradients> {
  const grads: Partial<WarpGradients> = {};
  if (want.has('gradImage')) grads.gradImage = gradImageGpu(call, args, gradOut);
  if (want.has('gradFlow')) grads.gradFlow = gradFlowGpu(call, args, gradOut);
  return grads;
}

function gradFlowGpu(call: Call, args: Warp, gradOut: Tensor<FloatType>): Tensor<FloatType> {
  const { image, flow } = args;
  if (image.size === 0) return call.zeros(flow.shape, flow.dtype);
  const gradFlow = call.empty(flow.shape, flow.dtype);
  call.dispatch(gradFlowKernel, {
    ...tiled(args, 1, image.shape[1]),
    buffers: { flow, image, gradOut, gradFlow },
  });
  return gradFlow;
}

/** Integer sums do not depend on their order, so the scatter adds in 64-bit fixed point, scaled per plane. */
function gradImageGpu(call: Call, args: Warp, gradOut: Tensor<FloatType>): Tensor<FloatType> {
  const [batch, channels, height, width] = gradOut.shape;
  // The low words are summed in the result itself, and turned into floats in place.
  const low = call.zeros(gradOut.shape, gradOut.dtype);
  if (low.size === 0) return low;
  const high = call.zeros(gradOut.shape, 'int32');
  const peaks = call.zeros([batch, channels], 'int32');
  const params = { planes: peaks.size, pixels: height * width, spans: Math.ceil((height * width) / SPAN) };
  const planar = { workgroups: params.planes * params.spans, params, defines: { SPAN } };

  call.dispatch(peaksKernel, { ...planar, buffers: { values: gradOut, peaks } });
  call.dispatch(scatterKernel, {
    ...tiled(args, 1, SLICE_CHANNELS),
    buffers: { flow: args.flow, gradOut, peaks, low, high },
  });
  call.dispatch(toFloatKernel, { ...planar, buffers: { peaks, high, low } });
  return low;
}
