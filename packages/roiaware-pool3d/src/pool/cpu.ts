import type { ArrayOf, StorageType, Tensor } from '@ops/core';
import { type Call, checkIndices } from '@ops/core/kernel';
import { type CpuPlan, type OccupiedVoxel, occupiedVoxels } from '../plan/cpu.js';
import type { Rois } from '../plan/rois.js';
import {
  allocate,
  type GradientInputs,
  type Outputs,
  type Pool,
  rowCountFault,
  type Wanted,
} from './check.js';

const NO_POINT = -1;

/** Visits every occupied voxel, by ascending box, with its row in the result. Returns how many there are. */
function eachOccupiedVoxel(
  call: Call,
  { source, sparse }: Pool,
  visit: (voxel: OccupiedVoxel, row: number) => void,
): number {
  let occupied = 0;
  for (const found of occupiedVoxels(call, source as Rois | CpuPlan)) {
    visit(found, sparse ? occupied : found.box * source.grid.voxels + found.voxel);
    occupied++;
  }
  return occupied;
}

/** Only a strictly greater value wins, so ties go to the first point, and NaN and -Infinity never win. */
function winnerOf(
  features: ArrayOf<StorageType>,
  channels: number,
  channel: number,
  kept: Int32Array,
): number {
  let winner = NO_POINT;
  let best = -Infinity;
  for (const point of kept) {
    const value = features[point * channels + channel];
    if (value > best) [winner, best] = [point, value];
  }
  return winner;
}

export function poolCpu(call: Call, pool: Pool, outputs: Outputs): void {
  const [, channels] = pool.features.shape;
  const [, sizeY, sizeZ] = pool.source.grid.outSize;
  const features = call.array(pool.features);
  const coords = outputs.coords && call.array(outputs.coords);
  const pooled = outputs.pooled && call.array(outputs.pooled);
  const counts = outputs.counts && call.array(outputs.counts);
  const argmax = outputs.argmax && call.array(outputs.argmax).fill(NO_POINT);
  // The average is defined by its float32 sum, in the order of the points.
  const round = pool.features.dtype === 'float32' ? Math.fround : Number;

  eachOccupiedVoxel(call, pool, ({ box, voxel, members }, row) => {
    const kept = members.slice(0, pool.source.grid.cap);
    coords?.set(
      [box, Math.floor(voxel / (sizeY * sizeZ)), Math.floor(voxel / sizeZ) % sizeY, voxel % sizeZ],
      4 * row,
    );
    if (counts) counts[row] = kept.length;
    for (let channel = 0; channel < channels; channel++) {
      const at = row * channels + channel;
      if (pool.mode === 'max') {
        const winner = winnerOf(features, channels, channel, kept);
        if (argmax) argmax[at] = winner;
        if (pooled && winner !== NO_POINT) pooled[at] = features[winner * channels + channel];
      } else if (pooled) {
        pooled[at] =
          kept.reduce((sum, point) => round(sum + features[point * channels + channel]), 0) / kept.length;
      }
    }
  });
}

export function poolSparseCpu(call: Call, pool: Pool, want: Wanted): Outputs {
  const occupied = eachOccupiedVoxel(call, pool, () => undefined);
  const outputs = allocate(call, pool, want, [occupied]);
  poolCpu(call, pool, outputs);
  return outputs;
}

export function poolBackwardCpu(
  call: Call,
  pool: Pool,
  given: GradientInputs<StorageType>,
): Tensor<StorageType> {
  const [points, channels] = pool.features.shape;
  if (given.argmax) checkIndices(call, 'argmax', given.argmax, NO_POINT, points - 1);
  const features = call.array(pool.features);
  const gradOut = call.array(given.gradOut);
  const argmax = given.argmax && call.array(given.argmax);
  const sums = new Float64Array(features.length);

  const occupied = eachOccupiedVoxel(call, pool, ({ members }, row) => {
    // A given argmax has the forward's cap in it already.
    const kept = argmax ? members : members.slice(0, pool.source.grid.cap);
    for (let channel = 0; channel < channels; channel++) {
      const at = row * channels + channel;
      if (pool.mode === 'avg') {
        for (const point of kept) sums[point * channels + channel] += gradOut[at] / kept.length;
        continue;
      }
      const winner = argmax ? argmax[at] : winnerOf(features, channels, channel, kept);
      if (kept.includes(winner)) sums[winner * channels + channel] += gradOut[at];
    }
  });
  if (pool.sparse && occupied !== given.gradOut.shape[0]) call.raise(rowCountFault(given.gradOut), occupied);

  const gradFeatures = call.empty(pool.features.shape, pool.features.dtype);
  call.array(gradFeatures).set(sums);
  return gradFeatures;
}
