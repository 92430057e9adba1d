import type { Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { TYPES } from '../../filters/tables.js';
import { countOf, type Triple } from '../../grid.js';
import { CASES, levelSizes, RELAXATION } from '../method.js';
import { type Problem, sharesOf } from '../problem.js';
import { coarsenKernel, type PARAMS, THREADS, tableKernel, weightsKernel } from './kernels.js';
import { type Tiling, tilingOf } from './tiling.js';

export type Floats = Tensor<'float32'>;

/** The floats of a `mat3x3f`, whose columns are padded to four. */
const BLOCK = 12;
const KEPT_TAPS = 14;
export const NODE_BYTES = { field: 16 * CASES, coarseMatrix: 4 * BLOCK * KEPT_TAPS };

export interface Level {
  params: Record<keyof typeof PARAMS, number>;
  tiling: Tiling;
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

export const newField = (call: Call, nodes: number): Floats => call.empty([nodes, CASES, 4], 'float32');

/** With a thread for each node and case. */
export const fieldWorkgroups = (nodes: number): number => Math.ceil((nodes * CASES) / THREADS);

export function uploaded(call: Call, ...parts: Float64Array[]): Floats {
  const [{ length }] = parts;
  const tensor = call.empty([parts.length, length], 'float32');
  for (const [index, part] of parts.entries()) tensor.write(part, { offset: index * length });
  return tensor;
}

function fineBlocks(call: Call, problem: Problem): Floats {
  const shares = uploaded(
    call,
    ...[problem.background, problem.solid].map((material) => sharesOf(problem, material, BLOCK / 3)),
  );
  const table = call.empty([TYPES, 27, BLOCK], 'float32');
  call.dispatch(tableKernel, { workgroups: TYPES, buffers: { shares, table }, params: {} });
  return table;
}

function levelOf(
  call: Call,
  size: Triple,
  coarseSize: Triple,
  blocks: Floats,
  types?: Tensor<'int32'>,
): Level {
  const [nodes, coarseNodes, tiling] = [countOf(size), countOf(coarseSize), tilingOf(size)];
  const [[sizeX, sizeY, sizeZ], [coarseX, coarseY, coarseZ], [tileX, tileY, tileZ]] = [
    size,
    coarseSize,
    tiling.tile,
  ];
  const params = {
    sizeX,
    sizeY,
    sizeZ,
    nodes,
    coarseX,
    coarseY,
    coarseZ,
    coarseNodes,
    tileX,
    tileY,
    tileZ,
    turns: tiling.turns,
    job: 0,
  };
  const [load, guess, answer] = [newField(call, nodes), newField(call, nodes), newField(call, nodes)];
  const weights = call.empty([nodes, 4], 'float32');
  call.dispatch(weightsKernel, {
    workgroups: Math.ceil(nodes / THREADS),
    buffers: { types, blocks, weights, guess, answer },
    params,
    defines: { FINE: types !== undefined, RELAXATION_PERCENT: Math.round(100 * RELAXATION) },
  });
  return { params, tiling, types, blocks, weights, load, guess, answer };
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
  const levels = [levelOf(call, sizes[0], sizes[1], fineBlocks(call, problem), types)];
  for (let depth = 1; depth < sizes.length; depth++) {
    levels.push(
      levelOf(call, sizes[depth], sizes[depth + 1] ?? [0, 0, 0], coarsened(call, levels[depth - 1])),
    );
  }
  return levels;
}
