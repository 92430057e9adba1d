import type { Call, Kernel } from '@ops/core/kernel';
import type { Cameras } from '../../cameras.js';
import columnSource from '../../etv/column.wgsl';
import intrinsicsSource from '../../intrinsics.wgsl';
import poseSource from '../../pose.wgsl';
import type { Floats } from '../../tensors.js';
import type { Adjusted, Problem } from '../problem.js';
import { ADJUST_SOURCES, PARAMS, type Params } from './common.js';
import loadSource from './load.wgsl';
import stateSource from './state.wgsl';
import statusSource from './status.wgsl';
import type { Workspace } from './system.js';
import termsSource from './terms.wgsl';
import unloadSource from './unload.wgsl';
import updateSource from './update.wgsl';

const loadKernel = {
  name: 'load-state',
  source: [loadSource, stateSource, intrinsicsSource, poseSource, statusSource, ...ADJUST_SOURCES],
  params: PARAMS,
  buffers: {
    poses: 'read',
    patches: 'read',
    intrinsics: 'read',
    state: 'write',
    status: 'write',
    doubts: 'read',
  },
} as const satisfies Kernel;

const updateKernel = {
  name: 'update',
  source: [updateSource, columnSource, termsSource, stateSource, poseSource, statusSource, ...ADJUST_SOURCES],
  params: PARAMS,
  buffers: {
    blocks: 'read',
    values: 'read',
    patches: 'read',
    sourceStarts: 'read',
    solution: 'read',
    factors: 'read',
    state: 'write',
    status: 'write',
  },
} as const satisfies Kernel;

const unloadKernel = {
  name: 'unload-state',
  source: [unloadSource, stateSource, poseSource, ...ADJUST_SOURCES],
  params: PARAMS,
  buffers: { state: 'read', columnOf: 'read', givenPatches: 'read', poses: 'write', patches: 'write' },
} as const satisfies Kernel;

/** See state.wgsl. It also clears the status. */
export function loadState(
  call: Call,
  { poses, patches, intrinsics, structure: { doubts } }: Problem,
  status: Floats,
  params: Params,
): Floats {
  const slots = params.sources * params.patchesPerFrame;
  const state = call.empty([1 + 2 * (2 * params.frames + slots), 4], 'float32');
  call.dispatch(loadKernel, {
    workgroups: Math.ceil(Math.max(params.frames, slots) / 256),
    buffers: { poses, patches, intrinsics, state, status, doubts },
    params,
    defines: { GUESSED: doubts !== undefined },
  });
  return state;
}

export function updateState(
  call: Call,
  { e, tables, factors, state, status }: Workspace,
  solution: Floats,
  params: Params,
): void {
  const { blocks, values, patches } = e;
  call.dispatch(updateKernel, {
    workgroups: Math.ceil((params.columns + params.freeFrames) / 64),
    buffers: { blocks, values, patches, sourceStarts: tables.sourceStarts, solution, factors, state, status },
    params,
  });
}

/** As it is before `params.iteration`. */
export function unloadState(
  call: Call,
  given: Cameras,
  { tables, state }: Workspace,
  params: Params,
): Adjusted {
  const [poses, patches] = [
    call.empty(given.poses.shape, 'float32'),
    call.empty(given.patches.shape, 'float32'),
  ];
  call.dispatch(unloadKernel, {
    workgroups: Math.ceil(patches.size / 256),
    buffers: { state, columnOf: tables.columnOf, givenPatches: given.patches, poses, patches },
    params,
  });
  return { poses, patches };
}
