import type { Tensor } from '@ops/core';
import { type Call, type Kernel, vectorDefines } from '@ops/core/kernel';
import { CONSTANTS, THREADS } from '../constants.js';
import { type Chunk, eachChunk, type GpuPlan, PLACE_SOURCES, placeDefines } from '../plan/gpu.js';
import { mayOverflow, type Needs, PARAMS } from '../plan/layout.js';
import type { Rois } from '../plan/rois.js';
import tablesSource from '../plan/tables.wgsl';
import type { Outputs, Pool } from './check.js';
import overflowSource from './overflow.wgsl';
import poolSource from './pool.wgsl';
import reduceSource from './reduce.wgsl';
import rowSource from './row.wgsl';

const REDUCE_BUFFERS = { features: 'read', pooled: 'write', argmax: 'write' } as const;

const poolKernel = {
  name: 'pool',
  source: [poolSource, reduceSource, rowSource, tablesSource],
  constants: CONSTANTS,
  params: PARAMS,
  buffers: { tables: 'read', lists: 'read', ...REDUCE_BUFFERS, counts: 'write', coords: 'write' },
} as const satisfies Kernel;

const overflowKernel = {
  name: 'pool-overflow',
  source: [overflowSource, reduceSource, rowSource, ...PLACE_SOURCES],
  constants: CONSTANTS,
  params: PARAMS,
  buffers: {
    tables: 'write',
    lists: 'write',
    ...REDUCE_BUFFERS,
    boxGroups: 'read',
    points: 'read',
    pointBatch: 'read',
  },
} as const satisfies Kernel;

const DENSE_NEEDS: Needs = { lists: true, hits: false, rows: false, snapshot: false };
export const SPARSE_NEEDS: Needs = { ...DENSE_NEEDS, rows: true };
/** Most voxels are empty and a sparse result skips those, so it starts few threads, which take several columns each. */
const SPARSE_THREADS_PER_VOXEL = 4;
const OVERFLOW_SCRATCH_BYTES = 32 * 2 ** 20;
const MAX_OVERFLOW_WORKGROUPS = 1024;

/** A window is the range of vectors that an `argmax` holds, of a matrix with `rows` rows. row.wgsl says why. */
export interface Window {
  start: number;
  length: number;
  rows: number;
}

export function poolChunk(
  call: Call,
  { features, mode, sparse }: Pool,
  chunk: Chunk,
  outputs: Outputs,
  window?: Window,
): void {
  const { tables, lists, boxGroups, points, pointBatch } = chunk;
  const { pooled, argmax, counts, coords } = outputs;
  const { WIDTH, Floats, Ints, Stored } = vectorDefines(features.shape[1], features.dtype);
  const reduces = Boolean(pooled?.size || argmax?.size);
  const columns = features.shape[1] / WIDTH;
  const threadsPerVoxel = reduces ? Math.min(columns, sparse ? SPARSE_THREADS_PER_VOXEL : columns) : 1;
  const rows = window?.rows ?? ((pooled ?? argmax ?? counts ?? coords) as Tensor).shape[0];
  const params = { ...chunk.params, columns, rows, threadsPerVoxel, windowStart: window?.start ?? 0 };
  const defines = {
    Floats,
    Ints,
    Stored,
    SPARSE: sparse,
    MAX: mode === 'max',
    WANT_POOLED: Boolean(pooled?.size),
    WANT_ARGMAX: Boolean(argmax?.size),
    WANT_COUNTS: counts !== undefined,
    WANT_COORDS: coords !== undefined,
    WINDOW: window?.length ?? 0,
  };
  call.dispatch(poolKernel, {
    workgroups: Math.ceil((params.boxes * params.voxels * threadsPerVoxel) / THREADS),
    buffers: { tables, lists, features, pooled, argmax, counts, coords },
    params,
    defines,
  });
  if (!reduces || !mayOverflow(params)) return;

  const words = params.maskWords + params.maxListLength;
  const fitting = Math.floor(Math.min(OVERFLOW_SCRATCH_BYTES, call.maxBytes) / 4 / words);
  const workgroups = Math.min(Math.max(fitting, 1), params.boxes, MAX_OVERFLOW_WORKGROUPS);
  const scratch = call.empty([workgroups, words], 'int32');
  call.dispatch(overflowKernel, {
    workgroups,
    buffers: { tables, lists: scratch, features, pooled, argmax, boxGroups, points, pointBatch },
    params,
    defines: { ...defines, ...placeDefines(chunk) },
  });
  scratch.dispose();
}

export function poolGpu(call: Call, pool: Pool, outputs: Outputs): void {
  if (Object.values(outputs).every((tensor) => tensor.size === 0)) return;
  const needs = pool.sparse ? SPARSE_NEEDS : DENSE_NEEDS;
  eachChunk(call, pool.source as Rois | GpuPlan, needs, (chunk) => poolChunk(call, pool, chunk, outputs));
}
