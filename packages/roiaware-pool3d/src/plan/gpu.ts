import type { FloatType, Tensor } from '@ops/core';
import { type Call, type Defines, type Kernel, workgroupScanSource } from '@ops/core/kernel';
import { CONSTANTS, DIGIT_BITS, THREADS } from '../constants.js';
import {
  CANDIDATE_SOURCES,
  prepareBoxes,
  QUERY_BUFFERS,
  QUERY_SOURCES,
  VOXEL_SOURCES,
} from '../geometry/gpu.js';
import findSource from './find-voxels.wgsl';
import { chunkLayouts, mayOverflow, type Needs, PARAMS, type Params, tableWords } from './layout.js';
import listSource from './list-points.wgsl';
import membersSource from './members.wgsl';
import placeSource from './place.wgsl';
import type { Rois } from './rois.js';
import scanRowsSource from './scan-rows.wgsl';
import tablesSource from './tables.wgsl';

export const PLACE_SOURCES = [
  placeSource,
  membersSource,
  tablesSource,
  workgroupScanSource,
  ...VOXEL_SOURCES,
  ...CANDIDATE_SOURCES,
] as const;

const findKernel = {
  name: 'find-voxels',
  source: [findSource, tablesSource, ...VOXEL_SOURCES, ...QUERY_SOURCES],
  constants: CONSTANTS,
  params: PARAMS,
  buffers: { ...QUERY_BUFFERS, tables: 'write', hits: 'write', snapshot: 'write', masks: 'write' },
} as const satisfies Kernel;

const listKernel = {
  name: 'list-points',
  source: [listSource, ...PLACE_SOURCES],
  constants: CONSTANTS,
  params: PARAMS,
  buffers: {
    boxGroups: 'read',
    points: 'read',
    tables: 'write',
    lists: 'write',
    allocated: 'write',
    masks: 'write',
  },
} as const satisfies Kernel;

const scanRowsKernel = {
  name: 'scan-rows',
  source: [scanRowsSource, tablesSource, workgroupScanSource],
  constants: CONSTANTS,
  params: PARAMS,
  buffers: { tables: 'write', rowCount: 'write' },
} as const satisfies Kernel;

/** A chunk is a range of voxels with their points sorted. tables.wgsl describes its tables. */
export interface Chunk {
  params: Params;
  mmcv: boolean;
  boxGroups: Tensor<'int32'>;
  points: Tensor<FloatType>;
  pointBatch: Tensor<'int32'> | undefined;
  tables: Tensor<'int32'>;
  lists: Tensor<'int32'> | undefined;
  hits: Tensor<'int32'> | undefined;
}

/** place.wgsl needs enough digits to tell the voxels of one box apart. */
export function placeDefines({ params, mmcv, pointBatch }: Chunk): Defines {
  return {
    DIGITS: Math.max(2, Math.ceil(Math.log2(params.voxels) / DIGIT_BITS)),
    MMCV: mmcv,
    BATCHED: pointBatch !== undefined,
  };
}

/** The chunks of one call share these tensors. */
interface Shared {
  masks: Tensor<'int32'> | undefined;
  /** The masks serve several ranges of boxes, so each range must leave them cleared. */
  reusesMasks: boolean;
  snapshot: Tensor<FloatType> | undefined;
  pointBatch: Tensor<'int32'> | undefined;
  rowCount: Tensor<'int32'> | undefined;
}

function sharedBy(call: Call, { scene, grid }: Rois, needs: Needs, layouts: readonly Params[]): Shared {
  const { points, pointBatch } = scene;
  const [largest] = layouts;
  return {
    masks: largest?.maskWords ? call.empty([largest.masked, largest.maskWords], 'int32') : undefined,
    reusesMasks: layouts.length > 1 || largest?.masked < grid.boxes,
    snapshot: needs.snapshot ? call.empty([grid.points, 3], points.dtype) : undefined,
    pointBatch: needs.snapshot && pointBatch ? call.copy(pointBatch) : pointBatch,
    rowCount: needs.rows ? call[largest ? 'empty' : 'zeros']([1], 'int32') : undefined,
  };
}

/** Allocates a chunk, prepares its boxes and clears its counts. */
function emptyChunk(call: Call, { scene }: Rois, needs: Needs, params: Params, shared: Shared): Chunk {
  const { masks, snapshot, pointBatch } = shared;
  const tables = call.empty([tableWords(params, needs)], 'int32');
  const countsAndMaskRanges = { tensor: tables, words: params.boxes * (params.voxels + 2) };
  const isFirst = params.firstBox + params.firstVoxel === 0;
  const allMasks = masks && isFirst ? { tensor: masks, words: masks.size } : undefined;
  return {
    params: snapshot ? { ...params, pointStride: 3 } : params,
    mmcv: scene.convention === 'mmcv',
    boxGroups: prepareBoxes(call, scene, params, countsAndMaskRanges, allMasks),
    points: snapshot ?? scene.points,
    pointBatch,
    tables,
    lists: needs.lists ? call.empty([params.listCapacity], 'int32') : undefined,
    hits: needs.hits ? call.empty([1 + params.hitCapacity, params.points], 'int32') : undefined,
  };
}

/** The masks have a bit for each box and point, so a large scene is sorted one range of boxes at a time. */
function sortPoints(call: Call, { scene }: Rois, layout: Params, chunk: Chunk, shared: Shared): void {
  const { masks, snapshot, pointBatch } = shared;
  const { boxGroups, points, tables, lists, hits } = chunk;
  const allocated = lists && mayOverflow(layout) ? call.zeros([1], 'int32') : undefined;
  for (let firstMasked = 0; firstMasked < layout.boxes; firstMasked += layout.masked) {
    const masked = Math.min(layout.masked, layout.boxes - firstMasked);
    call.dispatch(findKernel, {
      workgroups: Math.ceil(layout.points / THREADS),
      buffers: { boxGroups, points: scene.points, pointBatch, tables, hits, snapshot, masks },
      params: { ...layout, firstMasked, masked },
      defines: { MMCV: chunk.mmcv, BATCHED: pointBatch !== undefined, SNAPSHOT: snapshot !== undefined },
    });
    call.dispatch(listKernel, {
      workgroups: lists ? masked : 0,
      buffers: { boxGroups, points, tables, lists, allocated, masks },
      params: { ...chunk.params, firstMasked, masked },
      defines: {
        RANKED: shared.rowCount !== undefined,
        MAY_OVERFLOW: allocated !== undefined,
        REUSES_MASKS: shared.reusesMasks,
        ...placeDefines(chunk),
      },
    });
  }
  allocated?.dispose();
}

function buildChunk(call: Call, rois: Rois, needs: Needs, layout: Params, shared: Shared): Chunk {
  const chunk = emptyChunk(call, rois, needs, layout, shared);
  sortPoints(call, rois, layout, chunk, shared);
  if (shared.rowCount) {
    call.dispatch(scanRowsKernel, {
      workgroups: 1,
      buffers: { tables: chunk.tables, rowCount: shared.rowCount },
      params: layout,
    });
  }
  return chunk;
}

/** A plan holds all of its chunks at once, and the number of occupied voxels. */
export interface GpuPlan {
  chunks: readonly Chunk[];
  rowCount: Tensor<'int32'>;
  /** This is `rowCount` on the host, once a call has read it back. */
  knownRows?: number;
}

export function buildChunks(call: Call, rois: Rois, needs: Needs, layouts: readonly Params[]): GpuPlan {
  const shared = sharedBy(call, rois, needs, layouts);
  const chunks = layouts.map((layout) => buildChunk(call, rois, needs, layout, shared));
  return { chunks, rowCount: shared.rowCount as Tensor<'int32'> };
}

/**
 * Visits a plan's chunks, or else builds and frees one chunk at a time, so that any number fit. Returns the number of
 * occupied voxels, if rows were needed.
 */
export function eachChunk(
  call: Call,
  source: Rois | GpuPlan,
  needs: Needs,
  visit: (chunk: Chunk) => void,
): Tensor<'int32'> | undefined {
  if ('chunks' in source) {
    source.chunks.forEach(visit);
    return source.rowCount;
  }
  const layouts = chunkLayouts(source, needs, call.maxBytes);
  const shared = sharedBy(call, source, needs, layouts);
  for (const layout of layouts) {
    const chunk = buildChunk(call, source, needs, layout, shared);
    visit(chunk);
    for (const tensor of [chunk.boxGroups, chunk.tables, chunk.lists, chunk.hits]) tensor?.dispose();
  }
  shared.masks?.dispose();
  return shared.rowCount;
}
