// The gradient of an image is a scatter, and must have the same bits on every run. A bounds pass finds the sources of
// each destination tile, tile-sum.wgsl sums them as integers, and an overflow pass takes the tiles that it cannot.
// docs/algorithms/interp-warp.md has a diagram.
import type { FloatType, StorageType, Tensor } from '@ops/core';
import type { Call, Kernel } from '@ops/core/kernel';
import { THREADS } from '../constants.js';
import { type Tiling, tiling } from '../tiles.js';
import { BOX_WORDS, DESTINATION, FEW_CHANNELS, PITCH, STRIPS } from './constants.js';
import type { BackwardKernels } from './kernels.js';

export interface Backward {
  kernels: BackwardKernels;
  /** This becomes the define BOUNDARY, for an operator that has one. */
  boundary?: number;
  /** A thread of the bounds pass takes this many pixels. */
  boundsRows: number;
  /** If true, gather.wgsl runs first, which suits few taps and many channels. */
  gathers: boolean;
  image: Tensor<StorageType>;
  gradOut: Tensor<StorageType>;
  flow: Tensor<FloatType>;
  filters?: Tensor<FloatType>;
}

type Gradients = Partial<Record<'gradImage' | 'gradFlow' | 'gradFilter', Tensor>>;

/** This leaves a few bytes for the other workgroup variable of tile-sum.wgsl. */
const TILE_BYTES_PER_CHANNEL = 4 * PITCH * PITCH + 16;
const MAX_SLICE_CHANNELS = 4;
/** The 64-bit sums hold as many slices as fit in this, and at least one. Each further chunk costs two dispatches. */
const WIDE_SUM_BYTES = 176 * 2 ** 20;
/** A kernel that usually has nothing to do gets a small grid, which can leave quickly. */
const FALLBACK_WORKGROUPS = 1024;
/** An image this small gets no table of bounds, which could be larger than any input and so might not fit a binding. */
const MAX_TINY_PIXELS = 5;

// A call takes about 100 µs at 1080p, where merging objects by spreading would show. So they are written out.
export function backwardGpu(call: Call, backward: Backward, grads: Gradients): void {
  const { kernels, boundary: BOUNDARY = 0, boundsRows, image, gradOut, flow, filters } = backward;
  const { gradImage, gradFlow, gradFilter } = grads;

  const sources = tiling(image, { rows: boundsRows });
  const destinations = destinationTiling(call, image);
  const { batch, channels, height, width, tilesX, tilesY } = destinations.params;
  const wantsImage = gradImage !== undefined && gradImage.size > 0;
  const scatters = wantsImage && height * width > MAX_TINY_PIXELS;
  if (wantsImage && !scatters) {
    call.dispatch(kernels.tiny, {
      workgroups: Math.ceil(gradImage.size / THREADS),
      buffers: { flow, filters, gradOut, gradImage },
      params: sources.params,
      defines: { BOUNDARY, ...sources.defines, ROWS: 1 },
    });
  }
  if (!scatters && !gradFlow && !gradFilter) return;

  // Each destination tile has a box, and an exponent for each channel.
  const bounds = scatters ? call.zeros([batch * tilesX * tilesY, BOX_WORDS + channels], 'int32') : undefined;
  const status = scatters ? call.empty([1 + destinations.workgroups], 'int32') : undefined;
  call.dispatch(scatters && channels > FEW_CHANNELS ? kernels.boundsOfMany : kernels.boundsOfFew, {
    workgroups: sources.workgroups,
    buffers: { flow, filters, bounds, status, image, gradOut, gradFlow, gradFilter },
    params: sources.params,
    defines: {
      BOUNDARY,
      ...sources.defines,
      WANT_IMAGE: scatters,
      WANT_FLOW: gradFlow !== undefined,
      WANT_FILTER: gradFilter !== undefined,
    },
  });
  if (scatters) scatter(call, backward, destinations, { bounds, status, gradImage });
}

/** A slice has as many channels as both workgroup memory and one binding of 64-bit sums hold. */
function destinationTiling(call: Call, image: Tensor): Tiling {
  const [, , height, width] = image.shape;
  const fitting = Math.min(
    call.workgroupBytes / TILE_BYTES_PER_CHANNEL,
    call.maxBytes / (8 * height * width),
  );
  return tiling(image, {
    rows: (DESTINATION * DESTINATION) / THREADS,
    maxChannels: Math.min(MAX_SLICE_CHANNELS, Math.floor(fitting)),
  });
}

function scatter(
  call: Call,
  { kernels, boundary: BOUNDARY = 0, gathers, gradOut, flow, filters }: Backward,
  { workgroups: tasks, params, defines: { COLUMNS, ROWS, Stored } }: Tiling,
  { bounds, status, gradImage }: Record<'bounds' | 'status' | 'gradImage', Tensor | undefined>,
): void {
  const { batch, height, width, tilesX, tilesY, sliceChannels, slices } = params;
  const sliceWords = 2 * sliceChannels * height * width;
  const fitting = Math.floor(Math.min(call.maxBytes, WIDE_SUM_BYTES) / (4 * sliceWords));
  params.chunkSlices = Math.min(slices, Math.max(1, fitting));
  const wideSums = call.empty([params.chunkSlices, sliceWords], 'int32');
  const skipped = gathers ? call.zeros([1 + batch * tilesX * tilesY], 'int32') : undefined;
  const buffers = { flow, filters, bounds, status, gradOut, wideSums, gradImage, skipped };
  const defines = { BOUNDARY, COLUMNS, ROWS, Stored, SLICE: sliceChannels, GATHERED: gathers };
  // A kernel binds far more than it touches, which is about one word for each element of its slices.
  const run = (kernel: Kernel, workgroups: number): void => {
    const work = { bytes: 4 * params.slices * sliceChannels * height * width };
    call.dispatch(kernel, { workgroups, buffers, params, defines, work });
  };

  if (gathers) run(kernels.gather, STRIPS * batch * tilesX * tilesY);
  run(kernels.tileSum, gathers ? Math.min(tasks, FALLBACK_WORKGROUPS) : tasks);
  for (; params.firstSlice < slices; params.firstSlice += params.chunkSlices) {
    params.slices = Math.min(params.chunkSlices, slices - params.firstSlice);
    const workgroups = Math.min(params.slices * tilesX * tilesY, FALLBACK_WORKGROUPS);
    for (params.finishes = 0; params.finishes <= 1; params.finishes++) run(kernels.overflow, workgroups);
  }
}
