import type { Tensor } from '@ops/core';
import type { AsyncCall, Call } from '@ops/core/kernel';
import { buildChunks, eachChunk, type GpuPlan } from '../plan/gpu.js';
import { chunkLayouts } from '../plan/layout.js';
import type { Grid, Rois } from '../plan/rois.js';
import { allocate, type Outputs, type Pool, type Wanted } from './check.js';
import { poolGpu, SPARSE_NEEDS } from './gpu.js';

/** A speculative result keeps the capacity that it did not need, and above this size speculation gains little. */
const MAX_SPECULATIVE_BYTES = 2 * 2 ** 20;

type Sorted = GpuPlan & { grid: Grid };

function poolRows(call: Call, pool: Pool, want: Wanted, rows: number): Outputs {
  const outputs = allocate(call, pool, want, [rows]);
  poolGpu(call, pool, outputs);
  return outputs;
}

async function poolSorted(call: AsyncCall, pool: Pool, sorted: Sorted, want: Wanted): Promise<Outputs> {
  if (sorted.knownRows !== undefined) return poolRows(call, pool, want, sorted.knownRows);

  // A small pooling costs less than a submit, so it runs speculatively with the read of the row count, into one row for
  // each point. That is enough unless boxes overlap, and usually even then.
  const { boxes, voxels, points } = sorted.grid;
  const guess = Math.min(boxes * voxels, points);
  const isSmall =
    4 * guess * Math.max(pool.features.shape[1], 4) <= Math.min(MAX_SPECULATIVE_BYTES, call.maxBytes);
  const speculative = isSmall ? poolRows(call, pool, want, guess) : undefined;
  const [rows] = await call.read(sorted.rowCount);
  sorted.knownRows = rows;
  if (!speculative || rows > guess) return poolRows(call, pool, want, rows);

  const outputs: Record<string, Tensor> = {};
  for (const [name, tensor] of Object.entries(speculative))
    outputs[name] = call.view(tensor, tensor.shape.with(0, rows));
  return outputs;
}

export async function poolSparseGpu(call: AsyncCall, pool: Pool, want: Wanted): Promise<Outputs> {
  if ('chunks' in pool.source) return poolSorted(call, pool, pool.source, want);
  const rois = pool.source as Rois;
  const layouts = chunkLayouts(rois, SPARSE_NEEDS, call.maxBytes);
  if (layouts.length <= 1) {
    const source = { grid: rois.grid, ...buildChunks(call, rois, SPARSE_NEEDS, layouts) };
    return poolSorted(call, { ...pool, source }, source, want);
  }
  // Several chunks may not fit at once, so each is built twice: to count its rows, and to pool them.
  const rowCount = eachChunk(call, rois, SPARSE_NEEDS, () => undefined) as Tensor<'int32'>;
  const [rows] = await call.read(rowCount);
  return poolRows(call, pool, want, rows);
}
