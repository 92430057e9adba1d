import type { ArrayOf, FloatType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { binPointsCpu } from '../bins/cpu.js';
import type { Pool, PoolResults } from './index.js';

const NOBODY = -1;

/** Visits every occupied voxel, by ascending box. `row` counts voxels over all boxes. */
function eachVoxel(call: Call, args: Pool, visit: (row: number, kept: number[]) => void): void {
  const voxels = args.outSize[0] * args.outSize[1] * args.outSize[2];
  for (let box = 0; box < args.rois.shape[0]; box++) {
    for (const [voxel, kept] of binPointsCpu(call, args, box)) visit(box * voxels + voxel, kept);
  }
}

/** Only a strictly greater value wins, so ties go to the first point, and NaN and -Infinity to nobody. */
function winnerOf(features: ArrayOf<FloatType>, channels: number, channel: number, kept: number[]): number {
  let winner = NOBODY;
  let best = -Infinity;
  for (const point of kept) {
    const value = features[point * channels + channel];
    if (value > best) [winner, best] = [point, value];
  }
  return winner;
}

export function poolCpu(call: Call, args: Pool, results: Partial<PoolResults>): void {
  const [, channels] = args.features.shape;
  const features = call.array(args.features);
  const pooled = results.pooled && call.array(results.pooled);
  const counts = results.counts && call.array(results.counts);
  const argmax = results.argmax && call.array(results.argmax).fill(NOBODY);
  // The average is defined by its float32 sum, in the order of the points.
  const round = args.features.dtype === 'float32' ? Math.fround : Number;

  eachVoxel(call, args, (row, kept) => {
    if (counts) counts[row] = kept.length;
    for (let channel = 0; channel < channels; channel++) {
      const at = row * channels + channel;
      if (args.mode === 'max') {
        const winner = winnerOf(features, channels, channel, kept);
        if (argmax) argmax[at] = winner;
        if (pooled && winner !== NOBODY) pooled[at] = features[winner * channels + channel];
      } else if (pooled) {
        pooled[at] =
          kept.reduce((sum, point) => round(sum + features[point * channels + channel]), 0) / kept.length;
      }
    }
  });
}

export function poolBackwardCpu(
  call: Call,
  args: Pool,
  upstream: Tensor<FloatType>,
  saved: Tensor<'int32'> | undefined,
): Tensor<FloatType> {
  const [, channels] = args.features.shape;
  const features = call.array(args.features);
  const gradOut = call.array(upstream);
  const argmax = saved && call.array(saved);
  const sums = new Float64Array(features.length);

  // A saved argmax has the forward's cap in it already.
  eachVoxel(call, argmax ? { ...args, cap: Infinity } : args, (row, kept) => {
    for (let channel = 0; channel < channels; channel++) {
      const at = row * channels + channel;
      if (args.mode === 'avg') {
        for (const point of kept) sums[point * channels + channel] += gradOut[at] / kept.length;
        continue;
      }
      const winner = argmax ? argmax[at] : winnerOf(features, channels, channel, kept);
      if (kept.includes(winner)) sums[winner * channels + channel] += gradOut[at];
    }
  });

  const gradFeatures = call.empty(args.features.shape, args.features.dtype);
  call.array(gradFeatures).set(sums);
  return gradFeatures;
}
