import type { Call, Kernel } from '@ops/core/kernel';
import { BLOCKS_SOURCES } from '../../coupling/blocks.js';
import type { Coupling } from '../../coupling/gpu.js';
import { multiply } from '../../eqet/gpu.js';
import { evGpu } from '../../ev/gpu.js';
import type { Matrix } from '../../matrix/index.js';
import type { Tables } from '../../plan/structure.js';
import poseSource from '../../pose.wgsl';
import type { Floats } from '../../tensors.js';
import { ADJUST_SOURCES, PARAMS, type Params } from './common.js';
import depthsSource from './depths.wgsl';
import lineariseSource from './linearise.wgsl';
import posesSource from './poses.wgsl';
import stateSource from './state.wgsl';
import statusSource from './status.wgsl';
import termsSource from './terms.wgsl';

const lineariseKernel = {
  name: 'linearise',
  source: [lineariseSource, termsSource, stateSource, poseSource, ...ADJUST_SOURCES],
  params: PARAMS,
  buffers: {
    blocks: 'read',
    links: 'read',
    state: 'read',
    target: 'read',
    weight: 'read',
    values: 'write',
    depthSums: 'write',
    terms: 'write',
  },
} as const satisfies Kernel;

const depthsKernel = {
  name: 'sum-depths',
  source: [depthsSource, termsSource, poseSource, statusSource, ...ADJUST_SOURCES],
  params: PARAMS,
  buffers: {
    blocks: 'read',
    sourceStarts: 'read',
    columnOf: 'read',
    depthSums: 'read',
    terms: 'read',
    values: 'write',
    factors: 'write',
    status: 'write',
  },
} as const satisfies Kernel;

const posesKernel = {
  name: 'sum-poses',
  source: [posesSource, termsSource, poseSource, ...BLOCKS_SOURCES, ...ADJUST_SOURCES],
  params: PARAMS,
  buffers: {
    blocks: 'read',
    sourceStarts: 'read',
    byTarget: 'read',
    targetStarts: 'read',
    terms: 'read',
    pairs: 'read',
    matrix: 'write',
    rightSide: 'write',
  },
} as const satisfies Kernel;

/** The floats of terms.wgsl's struct. */
export const TERM_FLOATS = 136;

/** What lasts through an adjustment. `e.values`, `terms` and `factors` are written anew in each iteration. */
export interface Workspace {
  e: Matrix<'float32'>;
  tables: Tables;
  /** If S is to be sparse. */
  sparse: Coupling | undefined;
  target: Floats;
  weight: Floats;
  state: Floats;
  status: Floats;
  terms: Floats;
  factors: Floats;
}

/** S dx = y, with the depths eliminated. A solver may overwrite both. */
export interface System {
  matrix: Floats;
  rightSide: Floats;
}

export function buildSystem(call: Call, workspace: Workspace, params: Params): System {
  const { e, tables, sparse, target, weight, state, status, terms, factors } = workspace;
  const { blocks, values } = e;
  const { links, sourceStarts, columnOf, byTarget, targetStarts } = tables;
  const depthSums = call.empty([params.blocks, params.patchesPerFrame, 2], 'float32');
  call.dispatch(lineariseKernel, {
    workgroups: params.blocks,
    buffers: { blocks, links, state, target, weight, values, depthSums, terms },
    params,
    defines: { REPEATS: tables.firstRepeat !== undefined },
  });
  call.dispatch(depthsKernel, {
    workgroups: params.sources,
    buffers: { blocks, sourceStarts, columnOf, depthSums, terms, values, factors, status },
    params,
  });
  depthSums.dispose();

  const [matrix, rightSide] = [
    multiply(call, e, tables, factors, sparse),
    evGpu(call, e, factors, e.columns),
  ];
  call.dispatch(posesKernel, {
    workgroups: params.freeFrames,
    buffers: { blocks, sourceStarts, byTarget, targetStarts, terms, pairs: sparse?.pairs, matrix, rightSide },
    params,
    defines: { SPARSE: sparse !== undefined },
  });
  return { matrix, rightSide };
}
