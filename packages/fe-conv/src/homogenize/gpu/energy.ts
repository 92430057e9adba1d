import type { Tensor } from '@ops/core';
import { type Call, type Kernel, sumRows } from '@ops/core/kernel';
import gridSource from '../../grid.wgsl';
import { CASES } from '../method.js';
import type { Problem } from '../problem.js';
import energySource from './energy.wgsl';
import type { Floats } from './levels.js';

const THREADS = 64;

const energyKernel = {
  name: 'energy',
  source: [energySource, gridSource],
  constants: { CASES, THREADS },
  params: {
    sizeX: 'u32',
    sizeY: 'u32',
    sizeZ: 'u32',
    threads: 'u32',
    edgeX: 'f32',
    edgeY: 'f32',
    edgeZ: 'f32',
    solidLambda: 'f32',
    solidMu: 'f32',
    backgroundLambda: 'f32',
    backgroundMu: 'f32',
  },
  buffers: { types: 'read', chi: 'read', partials: 'write' },
} as const satisfies Kernel;

/** Each thread leaves 36 sums, which must stay small beside the fields. */
const MIN_VOXELS_PER_THREAD = 8;
const MAX_ENERGY_THREADS = 2 ** 17;

/** Returns a [6, 6] matrix of which only the upper triangle is filled. */
export function energiesOf(
  call: Call,
  { edges, solid, background }: Problem,
  types: Tensor<'int32'>,
  chi: Floats,
): Floats {
  const [[sizeX, sizeY, sizeZ], [edgeX, edgeY, edgeZ]] = [types.shape, edges];
  const threads = Math.min(Math.ceil(types.size / MIN_VOXELS_PER_THREAD), MAX_ENERGY_THREADS);
  const partials = call.empty([threads, CASES, CASES], 'float32');
  call.dispatch(energyKernel, {
    workgroups: Math.ceil(threads / THREADS),
    buffers: { types, chi, partials },
    params: {
      sizeX,
      sizeY,
      sizeZ,
      threads,
      edgeX,
      edgeY,
      edgeZ,
      solidLambda: solid.lambda,
      solidMu: solid.mu,
      backgroundLambda: background.lambda,
      backgroundMu: background.mu,
    },
  });
  const energies = call.empty([CASES, CASES], 'float32');
  sumRows(call, partials, energies);
  return energies;
}
