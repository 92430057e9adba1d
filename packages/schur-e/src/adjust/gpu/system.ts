import type { Call, Kernel } from '@ops/core/kernel';
import { BLOCKS_SOURCES } from '../../coupling/blocks.js';
import { multiply } from '../../eqet/gpu.js';
import { evGpu } from '../../ev/gpu.js';
import type { Matrix } from '../../matrix/matrix.js';
import { type Coupling, type Tables, UNUSED } from '../../plan/structure.js';
import poseSource from '../../pose.wgsl';
import type { Floats, Ints } from '../../tensors.js';
import { DAMPING, GATES } from '../rules.js';
import depthsSource from './depths.wgsl';
import lineariseSource from './linearise.wgsl';
import { ADJUST_SOURCES, PARAMS, type Params } from './params.js';
import posesSource from './poses.wgsl';
import stateSource from './state.wgsl';
import { RING_ITERATIONS, STATUS_SOURCES } from './status.js';
import termsSource from './terms.wgsl';

/** The size of terms.wgsl's struct. */
export const TERM_FLOATS = 136;

const lineariseKernel = {
  name: 'linearise',
  source: [lineariseSource, termsSource, stateSource, poseSource, ...ADJUST_SOURCES],
  params: PARAMS,
  buffers: {
    blocks: 'read',
    links: 'read',
    state: 'read',
    targets: 'read',
    weights: 'read',
    values: 'write',
    depthSums: 'write',
    terms: 'write',
  },
  constants: { TERM_FLOATS, UNUSED, ...GATES },
} as const satisfies Kernel;

const depthsKernel = {
  name: 'sum-depths',
  source: [depthsSource, termsSource, poseSource, ...STATUS_SOURCES, ...ADJUST_SOURCES],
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
  constants: { TERM_FLOATS, RING_ITERATIONS },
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
  constants: { TERM_FLOATS, ...DAMPING },
} as const satisfies Kernel;

/** The buffers that last through an adjustment. Each iteration overwrites `e.values`, `terms` and `factors`. */
export interface Workspace {
  e: Matrix<'float32'>;
  tables: Tables;
  /** The pattern of S, if it is stored as sparse blocks. */
  sparse: Coupling | undefined;
  target: Floats;
  weight: Floats;
  state: Floats;
  status: Ints;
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
    buffers: { blocks, links, state, targets: target, weights: weight, values, depthSums, terms },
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
