import type { Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { countOf, type Triple } from '../../grid.js';
import { CASES, levelSizes, RELAXATION } from '../method.js';
import { type Problem, stencilsOf } from '../problem.js';
import { coarsenKernel, type PARAMS, THREADS, weightsKernel } from './kernels.js';

export type Floats = Tensor<'float32'>;

/** The floats of a `mat3x3f`, whose columns are padded to four. */
const BLOCK = 12;
const KEPT_TAPS = 14;

export interface Level {
  params: Record<keyof typeof PARAMS, number>;
  /** See matrix.wgsl. Only the fine level has types. */
  types: Tensor<'int32'> | undefined;
  blocks: Floats;
  weights: Floats;
  /** What the V-cycle solves for. On the fine level, that is the residual of conjugate gradients. */
  load: Floats;
  guess: Floats;
  /** On the way down, the residual of the guess. On the way up, the level's answer. */
  answer: Floats;
}

export const fieldShape = (nodes: number): number[] => [nodes, CASES, 4];

/** With a thread for each node and case. */
export const groupsFor = (nodes: number): number => Math.ceil((nodes * CASES) / THREADS);

export function uploaded(call: Call, table: Float64Array): Floats {
  const tensor = call.empty([table.length], 'float32');
  tensor.write(table);
  return tensor;
}

function levelOf(
  call: Call,
  size: Triple,
  coarseSize: Triple,
  blocks: Floats,
  types?: Tensor<'int32'>,
): Level {
  const [[sizeX, sizeY, sizeZ], [coarseX, coarseY, coarseZ]] = [size, coarseSize];
  const nodes = countOf(size);
  const params = {
    sizeX,
    sizeY,
    sizeZ,
    nodes,
    coarseX,
    coarseY,
    coarseZ,
    coarseNodes: countOf(coarseSize),
    job: 0,
    turns: 1,
  };
  const weights = call.empty([nodes, 4], 'float32');
  call.dispatch(weightsKernel, {
    workgroups: Math.ceil(nodes / THREADS),
    buffers: { types, blocks, weights },
    params,
    defines: { FINE: types !== undefined, RELAXATION_PERCENT: Math.round(100 * RELAXATION) },
  });
  const shape = fieldShape(nodes);
  // A load is read only where it was written, but the others also at void neighbours.
  const [load, guess] = [
    call.empty(shape, 'float32'),
    types ? call.empty(shape, 'float32') : call.zeros(shape, 'float32'),
  ];
  return { params, types, blocks, weights, load, guess, answer: call.zeros(shape, 'float32') };
}

function coarsened(call: Call, { params, types, blocks, weights }: Level): Floats {
  const coarseBlocks = call.empty([KEPT_TAPS, params.coarseNodes, BLOCK], 'float32');
  call.dispatch(coarsenKernel, {
    workgroups: KEPT_TAPS * Math.ceil(params.coarseNodes / THREADS),
    buffers: { types, blocks, weights, coarseBlocks },
    params,
    defines: { FINE: types !== undefined },
  });
  return coarseBlocks;
}

/** From the finest to the coarsest. The fine `load` and `guess` are left to be written in full. */
export function buildLevels(call: Call, problem: Problem, types: Tensor<'int32'>): Level[] {
  const sizes = levelSizes(problem.voxels.shape);
  const levels = [levelOf(call, sizes[0], sizes[1], uploaded(call, stencilsOf(problem, BLOCK / 3)), types)];
  for (let depth = 1; depth < sizes.length; depth++) {
    levels.push(
      levelOf(call, sizes[depth], sizes[depth + 1] ?? [0, 0, 0], coarsened(call, levels[depth - 1])),
    );
  }
  return levels;
}
