import type { Tensor } from '@ops/core';
import { type Call, type Kernel, vectorDefines } from '@ops/core/kernel';
import { eachPart, type Part, type Parts, PLACE_SOURCES, placeDefines } from '../plan/gpu.js';
import { mayOverflow, type Needs, PARAMS } from '../plan/layout.js';
import type { Rois } from '../plan/rois.js';
import tablesSource from '../plan/tables.wgsl';
import type { Outputs, Pool } from './check.js';
import poolSource from './pool.wgsl';
import reduceSource from './reduce.wgsl';
import rowSource from './row.wgsl';
import unlistedSource from './unlisted.wgsl';

const REDUCE_BUFFERS = { features: 'read', pooled: 'write', argmax: 'write' } as const;

const poolKernel = {
  name: 'pool',
  source: [poolSource, reduceSource, rowSource, tablesSource],
  params: PARAMS,
  buffers: { tables: 'read', lists: 'read', ...REDUCE_BUFFERS, counts: 'write', coords: 'write' },
} as const satisfies Kernel;

const unlistedKernel = {
  name: 'pool-unlisted',
  source: [unlistedSource, reduceSource, rowSource, ...PLACE_SOURCES],
  params: PARAMS,
  buffers: {
    tables: 'write',
    lists: 'write',
    ...REDUCE_BUFFERS,
    bundles: 'read',
    points: 'read',
    pointBatch: 'read',
  },
} as const satisfies Kernel;

const DENSE_NEEDS: Needs = { lists: true, visits: false, rows: false, snapshot: false };
export const SPARSE_NEEDS: Needs = { ...DENSE_NEEDS, rows: true };
/** Most voxels are empty, and a sparse result spends nothing on those: its threads take several columns each. */
const SPARSE_THREADS_PER_VOXEL = 4;
const UNLISTED_BYTES = 32 * 2 ** 20;
const MOST_UNLISTED_GROUPS = 1024;

/** The vectors that an `argmax` holds, of a matrix with `rows` rows: see row.wgsl. */
export interface Window {
  start: number;
  length: number;
  rows: number;
}

export function poolPart(
  call: Call,
  { features, mode, sparse }: Pool,
  part: Part,
  outputs: Outputs,
  window?: Window,
): void {
  const { tables, lists, bundles, points, pointBatch } = part;
  const { pooled, argmax, counts, coords } = outputs;
  const { WIDTH, Floats, Ints, Stored } = vectorDefines(features.shape[1], features.dtype);
  const reduces = Boolean(pooled?.size || argmax?.size);
  const columns = features.shape[1] / WIDTH;
  const threadsPerVoxel = reduces ? Math.min(columns, sparse ? SPARSE_THREADS_PER_VOXEL : columns) : 1;
  const rows = window?.rows ?? ((pooled ?? argmax ?? counts ?? coords) as Tensor).shape[0];
  const params = { ...part.params, columns, rows, threadsPerVoxel, windowStart: window?.start ?? 0 };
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
    workgroups: Math.ceil((params.boxes * params.voxels * threadsPerVoxel) / 256),
    buffers: { tables, lists, features, pooled, argmax, counts, coords },
    params,
    defines,
  });
  if (!reduces || !mayOverflow(params)) return;

  const words = params.maskWords + params.longestList;
  const fitting = Math.floor(Math.min(UNLISTED_BYTES, call.maxBytes) / 4 / words);
  const workgroups = Math.min(Math.max(fitting, 1), params.boxes, MOST_UNLISTED_GROUPS);
  const room = call.empty([workgroups, words], 'int32');
  call.dispatch(unlistedKernel, {
    workgroups,
    buffers: { tables, lists: room, features, pooled, argmax, bundles, points, pointBatch },
    params,
    defines: { ...defines, ...placeDefines(part) },
  });
  room.dispose();
}

export function poolGpu(call: Call, pool: Pool, outputs: Outputs): void {
  if (Object.values(outputs).every((tensor) => tensor.size === 0)) return;
  const needs = pool.sparse ? SPARSE_NEEDS : DENSE_NEEDS;
  eachPart(call, pool.source as Rois | Parts, needs, (part) => poolPart(call, pool, part, outputs));
}
