// A splat is a scatter, and must have the same bits on every run. A counting sort lists the sources of each cell, and
// each pixel then gathers from its lists. docs/algorithms/interp-warp.md has a diagram.
import type { FloatType, Tensor } from '@ops/core';
import { type Call, type Defines, exclusiveScan, type Kernel, workgroupReduceSource } from '@ops/core/kernel';
import { THREADS } from '../constants.js';
import fixedPointSource from '../fixed-point.wgsl';
import { type Tiling, tiledKernel, tiling } from '../tiles.js';
import cellsSource from './cells.wgsl';
import countSource from './count.wgsl';
import gatherSource from './gather.wgsl';
import gradImageSource from './grad-image.wgsl';
import gradWeightsSource from './grad-weights.wgsl';
import highFanInSource from './high-fan-in.wgsl';
import { EPSILON, MODE_CONSTANTS, MODES } from './mode.js';
import placeSource from './place.wgsl';
import sortSource from './sort.wgsl';
import strengthSource from './strength.wgsl';
import tapsSource from './taps.wgsl';
import termsSource from './terms.wgsl';
import type { Splat, SplatGradients } from './types.js';

/** One thread sorts a list of up to this length, and sums up to four of them. */
const MAX_SORTED = 16;
/** A term of terms.wgsl is a vector of this many channels and their weight. */
const TERM_CHANNELS = 3;
/** Each slice of gradImage finds its taps again, but a small image with many channels still fills the GPU. */
const GRADIENT_CHANNELS = 16;
/** The queue is usually empty, so its kernel gets a small grid, which can leave quickly. */
const QUEUE_WORKGROUPS = 1024;

type Buffers = Record<string, Tensor | undefined>;

function splatKernel(name: string, source: string[], buffers: Kernel['buffers']): Kernel {
  return tiledKernel({
    name,
    source: [...source, cellsSource],
    buffers,
    constants: { MAX_SORTED, EPSILON, ...MODE_CONSTANTS },
  });
}

function weighingKernel(name: string, source: string[], buffers: Kernel['buffers']): Kernel {
  return splatKernel(name, [...source, strengthSource, fixedPointSource], { importance: 'read', ...buffers });
}

function summingKernel(name: string, source: string[], queue: 'read' | 'write'): Kernel {
  return weighingKernel(name, [...source, termsSource], {
    starts: 'read',
    lists: 'read',
    image: 'read',
    out: 'write',
    divisors: 'write',
    queue,
  });
}

const countKernel = /* @__PURE__ */ splatKernel('splat-count', [countSource], {
  counts: 'write',
  ranks: 'write',
});

const placeKernel = /* @__PURE__ */ splatKernel('splat-place', [placeSource], {
  starts: 'read',
  ranks: 'read',
  lists: 'write',
});

const sortKernel = /* @__PURE__ */ splatKernel('splat-sort', [sortSource], {
  starts: 'read',
  lists: 'write',
  queue: 'write',
});

const gatherKernel = /* @__PURE__ */ summingKernel('splat-gather', [gatherSource], 'write');

const highFanInKernel = /* @__PURE__ */ summingKernel(
  'splat-high-fan-in',
  [
    highFanInSource,
    /* @__PURE__ */ workgroupReduceSource('workgroupMax', {
      type: 'vec4u',
      combine: 'max(a, b)',
      threads: THREADS,
    }),
    /* @__PURE__ */ workgroupReduceSource('workgroupSum', {
      type: 'WideTerm',
      combine: 'addWide(a, b)',
      threads: THREADS,
    }),
  ],
  'read',
);

const gradImageKernel = /* @__PURE__ */ weighingKernel('splat-grad-image', [gradImageSource, tapsSource], {
  gradOut: 'read',
  divisors: 'read',
  gradImage: 'write',
});

const gradWeightsKernel = /* @__PURE__ */ weighingKernel(
  'splat-grad-weights',
  [gradWeightsSource, tapsSource],
  {
    gradOut: 'read',
    divisors: 'read',
    image: 'read',
    out: 'read',
    gradFlow: 'write',
    gradImportance: 'write',
  },
);

function run(call: Call, kernel: Kernel, tiles: Tiling, buffers: Buffers, more?: Defines): void {
  const { workgroups, params } = tiles;
  const { COLUMNS, ROWS } = tiles.defines;
  call.dispatch(kernel, { workgroups, buffers, params, defines: { COLUMNS, ROWS, ...more } });
}

/** Lists the sources of each cell, and empties the queue. */
function listSources(call: Call, flow: Tensor): Record<'starts' | 'lists' | 'queue', Tensor<'int32'>> {
  const tiles = tiling(flow, {});
  const cells = flow.size / 2;
  const counts = call.zeros([cells], 'int32');
  const [ranks, lists] = [0, 1].map(() => call.empty([cells], 'int32'));
  const queue = call.empty([1 + cells], 'int32');
  run(call, countKernel, tiles, { flow, counts, ranks });
  const starts = exclusiveScan(call, counts);
  run(call, placeKernel, tiles, { flow, starts, ranks, lists });
  run(call, sortKernel, tiles, { flow, starts, lists, queue });
  return { starts, lists, queue };
}

export function splatGpu(
  call: Call,
  { image, flow, importance, mode }: Splat,
  out: Tensor<FloatType>,
  divisors?: Tensor<FloatType>,
): void {
  if (flow.size === 0) return;
  const { starts, lists, queue } = listSources(call, flow);
  const buffers = { flow, importance, starts, lists, image, out, divisors, queue };
  const defines = { MODE: MODES.indexOf(mode), KEEP_DIVISORS: divisors !== undefined };
  const tiles = tiling(image, { maxChannels: TERM_CHANNELS });
  run(call, gatherKernel, tiles, buffers, defines);
  tiles.workgroups = Math.min(QUEUE_WORKGROUPS, tiles.workgroups);
  run(call, highFanInKernel, tiles, buffers, defines);
}

export function splatBackwardGpu(
  call: Call,
  args: Splat,
  gradOut: Tensor<FloatType>,
  { gradImage, gradFlow, gradImportance }: Partial<SplatGradients>,
): void {
  const { image, flow, importance, mode } = args;
  // A mean's gradients need the forward's result and its divisors.
  const [out, divisors] =
    mode === 'sum'
      ? []
      : [image.shape, image.shape.with(1, 1)].map((shape) => call.empty(shape, image.dtype));
  if (out) splatGpu(call, args, out, divisors);

  const buffers = { flow, importance, image, gradOut, out, divisors, gradImage, gradFlow, gradImportance };
  const MODE = MODES.indexOf(mode);
  if (gradImage)
    run(call, gradImageKernel, tiling(image, { maxChannels: GRADIENT_CHANNELS }), buffers, { MODE });
  if (gradFlow || gradImportance) {
    run(call, gradWeightsKernel, tiling(image, {}), buffers, {
      MODE,
      WANT_FLOW: gradFlow !== undefined,
      WANT_IMPORTANCE: gradImportance !== undefined,
    });
  }
}
