import type { StorageType, Tensor } from '@ops/core';
import { type Call, indexFault, type Kernel, vectorDefines } from '@ops/core/kernel';
import { CHECKS_PER_THREAD, CONSTANTS, THREADS } from '../constants.js';
import { CANDIDATE_SOURCES, VOXEL_SOURCES } from '../geometry/gpu.js';
import { type Chunk, eachChunk, type GpuPlan } from '../plan/gpu.js';
import { PARAMS } from '../plan/layout.js';
import type { Rois } from '../plan/rois.js';
import tablesSource from '../plan/tables.wgsl';
import backwardSource from './backward.wgsl';
import { type GradientInputs, type Pool, rowCountFault } from './check.js';
import checkRowsSource from './check-rows.wgsl';
import { poolChunk } from './gpu.js';
import rowSource from './row.wgsl';

const backwardKernel = {
  name: 'pool-backward',
  source: [backwardSource, rowSource, tablesSource, ...VOXEL_SOURCES, ...CANDIDATE_SOURCES],
  constants: CONSTANTS,
  params: PARAMS,
  buffers: {
    boxGroups: 'read',
    points: 'read',
    tables: 'read',
    hits: 'read',
    argmax: 'read',
    gradOut: 'read',
    gradFeatures: 'write',
  },
  reportsFaults: true,
} as const satisfies Kernel;

const checkRowsKernel = {
  name: 'check-rows',
  source: [checkRowsSource],
  params: { rows: 'u32' },
  buffers: { rowCount: 'read' },
  reportsFaults: true,
} as const satisfies Kernel;

export function poolBackwardGpu(
  call: Call,
  pool: Pool,
  given: GradientInputs<StorageType>,
): Tensor<StorageType> {
  const { features, mode, sparse } = pool;
  const { gradOut } = given;
  const source = pool.source as Rois | GpuPlan;
  const [points, channels] = features.shape;
  const knownRows = sparse && 'chunks' in source ? source.knownRows : undefined;
  if (knownRows !== undefined && knownRows !== gradOut.shape[0])
    call.raise(rowCountFault(gradOut), knownRows);

  const { WIDTH, Floats, Ints, Stored } = vectorDefines(channels, features.dtype);
  const columns = channels / WIDTH;
  const gathers = gradOut.size > 0 && pool.source.grid.boxes > 0;
  const gradFeatures = gathers
    ? call.empty(features.shape, features.dtype)
    : call.zeros(features.shape, features.dtype);
  if (!gathers && !sparse) return gradFeatures;
  const rows = gradOut.size / channels;
  const findsWinners = mode === 'max' && !given.argmax;
  const winners = findsWinners ? call.empty([Math.min(gradOut.size, call.maxBytes / 4)], 'int32') : undefined;
  const argmax = given.argmax ?? winners;
  const vectors = gradOut.size / WIDTH;
  const WINDOW = winners && winners.size < gradOut.size ? winners.size / WIDTH : 0;
  const faults = given.argmax && [indexFault('argmax', given.argmax, -1, points - 1)];
  // The first dispatch checks all of a given argmax.
  let checks = faults ? Math.ceil(vectors / (CHECKS_PER_THREAD * THREADS)) : 0;

  const gather = (chunk: Chunk, windowStart: number): void => {
    if (winners) poolChunk(call, pool, chunk, { argmax }, { start: windowStart, length: WINDOW, rows });
    const { boxGroups, tables, hits } = chunk;
    call.dispatch(backwardKernel, {
      workgroups: Math.ceil((points * columns) / THREADS) + checks,
      buffers: { boxGroups, points: chunk.points, tables, hits, argmax, gradOut, gradFeatures },
      params: { ...chunk.params, columns, rows, windowStart },
      defines: {
        WIDTH,
        Floats,
        Ints,
        Stored,
        MMCV: chunk.mmcv,
        BATCHED: chunk.pointBatch !== undefined,
        SPARSE: sparse,
        MAX: mode === 'max',
        CHECK_ARGMAX: checks > 0,
        WINDOW,
      },
      faults,
    });
    checks = 0;
  };
  const needs = { lists: sparse || !given.argmax, hits: true, rows: sparse, snapshot: false };
  const rowCount = eachChunk(call, source, needs, (chunk) => {
    for (let start = 0; gathers && start < vectors; start += WINDOW || vectors) gather(chunk, start);
  });

  if (sparse && knownRows === undefined) {
    call.dispatch(checkRowsKernel, {
      workgroups: 1,
      buffers: { rowCount },
      params: { rows: gradOut.shape[0] },
      faults: [rowCountFault(gradOut)],
    });
  }
  return gradFeatures;
}
