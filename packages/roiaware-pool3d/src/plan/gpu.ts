import type { FloatType, Tensor } from '@ops/core';
import { type Call, type Defines, type Kernel, workgroupScanSource } from '@ops/core/kernel';
import {
  LOOK_UP_SOURCES,
  PROBE_BUFFERS,
  PROBE_SOURCES,
  prepareBoxes,
  VOXEL_SOURCES,
} from '../geometry/gpu.js';
import findSource from './find.wgsl';
import { mayOverflow, type Needs, PARAMS, type Params, partLayouts, tableWords } from './layout.js';
import listSource from './list.wgsl';
import membersSource from './members.wgsl';
import numberSource from './number.wgsl';
import placeSource from './place.wgsl';
import type { Rois } from './rois.js';
import tablesSource from './tables.wgsl';

export const PLACE_SOURCES = [
  placeSource,
  membersSource,
  tablesSource,
  workgroupScanSource,
  ...VOXEL_SOURCES,
  ...LOOK_UP_SOURCES,
] as const;

const findKernel = {
  name: 'find-voxels',
  source: [findSource, tablesSource, ...VOXEL_SOURCES, ...PROBE_SOURCES],
  params: PARAMS,
  buffers: { ...PROBE_BUFFERS, tables: 'write', visits: 'write', snapshot: 'write', masks: 'write' },
} as const satisfies Kernel;

const listKernel = {
  name: 'list-points',
  source: [listSource, ...PLACE_SOURCES],
  params: PARAMS,
  buffers: {
    bundles: 'read',
    points: 'read',
    tables: 'write',
    lists: 'write',
    claimed: 'write',
    masks: 'write',
  },
} as const satisfies Kernel;

const numberKernel = {
  name: 'number-rows',
  source: [numberSource, tablesSource, workgroupScanSource],
  params: PARAMS,
  buffers: { tables: 'write', rowCount: 'write' },
} as const satisfies Kernel;

/** The points of a run of voxels, sorted: see tables.wgsl. */
export interface Part {
  params: Params;
  mmcv: boolean;
  bundles: Tensor<'int32'>;
  points: Tensor<FloatType>;
  pointBatch: Tensor<'int32'> | undefined;
  tables: Tensor<'int32'>;
  lists: Tensor<'int32'> | undefined;
  visits: Tensor<'int32'> | undefined;
}

/** What place.wgsl needs: the 6-bit digits that tell a part's voxels apart. */
export function placeDefines({ params, mmcv, pointBatch }: Part): Defines {
  return {
    DIGITS: Math.max(2, Math.ceil(Math.log2(params.voxels) / 6)),
    MMCV: mmcv,
    BATCHED: pointBatch !== undefined,
  };
}

/** What the parts of one call have in common. */
interface Shared {
  masks: Tensor<'int32'> | undefined;
  /** Whether the boxes take turns with the masks, which each must then leave clear. */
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

/** With its bundles, and its counts cleared. */
function emptyPart(call: Call, { scene }: Rois, needs: Needs, params: Params, shared: Shared): Part {
  const { masks, snapshot, pointBatch } = shared;
  const tables = call.empty([tableWords(params, needs)], 'int32');
  const countsAndReaches = { tensor: tables, words: params.boxes * (params.voxels + 2) };
  const isFirst = params.firstBox + params.firstVoxel === 0;
  const allMasks = masks && isFirst ? { tensor: masks, words: masks.size } : undefined;
  return {
    params: snapshot ? { ...params, pointStride: 3 } : params,
    mmcv: scene.convention === 'mmcv',
    bundles: prepareBoxes(call, scene, params, countsAndReaches, allMasks),
    points: snapshot ?? scene.points,
    pointBatch,
    tables,
    lists: needs.lists ? call.empty([params.listRoom], 'int32') : undefined,
    visits: needs.visits ? call.empty([1 + params.visitRoom, params.points], 'int32') : undefined,
  };
}

/** The masks have a bit for each box and point, so in a large scene only some boxes at a time have theirs. */
function sortPoints(call: Call, { scene }: Rois, layout: Params, part: Part, shared: Shared): void {
  const { masks, snapshot, pointBatch } = shared;
  const { bundles, points, tables, lists, visits } = part;
  const claimed = lists && mayOverflow(layout) ? call.zeros([1], 'int32') : undefined;
  for (let firstMasked = 0; firstMasked < layout.boxes; firstMasked += layout.masked) {
    const masked = Math.min(layout.masked, layout.boxes - firstMasked);
    call.dispatch(findKernel, {
      workgroups: Math.ceil(layout.points / 256),
      buffers: { bundles, points: scene.points, pointBatch, tables, visits, snapshot, masks },
      params: { ...layout, firstMasked, masked },
      defines: { MMCV: part.mmcv, BATCHED: pointBatch !== undefined, SNAPSHOT: snapshot !== undefined },
    });
    call.dispatch(listKernel, {
      workgroups: lists ? masked : 0,
      buffers: { bundles, points, tables, lists, claimed, masks },
      params: { ...part.params, firstMasked, masked },
      defines: {
        RANKED: shared.rowCount !== undefined,
        MAY_OVERFLOW: claimed !== undefined,
        REUSES_MASKS: shared.reusesMasks,
        ...placeDefines(part),
      },
    });
  }
  claimed?.dispose();
}

function buildPart(call: Call, rois: Rois, needs: Needs, layout: Params, shared: Shared): Part {
  const part = emptyPart(call, rois, needs, layout, shared);
  sortPoints(call, rois, layout, part, shared);
  if (shared.rowCount) {
    call.dispatch(numberKernel, {
      workgroups: 1,
      buffers: { tables: part.tables, rowCount: shared.rowCount },
      params: layout,
    });
  }
  return part;
}

/** All parts at once, with the number of occupied voxels. */
export interface Parts {
  parts: readonly Part[];
  rowCount: Tensor<'int32'>;
  /** The same, once a call has read it back. */
  knownRows?: number;
}

export function buildParts(call: Call, rois: Rois, needs: Needs, layouts: readonly Params[]): Parts {
  const shared = sharedBy(call, rois, needs, layouts);
  const parts = layouts.map((layout) => buildPart(call, rois, needs, layout, shared));
  return { parts, rowCount: shared.rowCount as Tensor<'int32'> };
}

/**
 * Visits parts that exist already, or else builds and frees one at a time, so that any number fit.
 * Returns the number of occupied voxels, if rows were needed.
 */
export function eachPart(
  call: Call,
  source: Rois | Parts,
  needs: Needs,
  visit: (part: Part) => void,
): Tensor<'int32'> | undefined {
  if ('parts' in source) {
    source.parts.forEach(visit);
    return source.rowCount;
  }
  const layouts = partLayouts(source, needs, call.maxBytes);
  const shared = sharedBy(call, source, needs, layouts);
  for (const layout of layouts) {
    const part = buildPart(call, source, needs, layout, shared);
    visit(part);
    for (const tensor of [part.bundles, part.tables, part.lists, part.visits]) tensor?.dispose();
  }
  shared.masks?.dispose();
  return shared.rowCount;
}
