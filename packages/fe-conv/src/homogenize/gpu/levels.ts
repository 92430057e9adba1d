import type { Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { TYPES } from '../../filters/tables.js';
import { countOf, type Triple } from '../../grid.js';
import { CASES, levelSizes } from '../method.js';
import { contributionsOf, type Problem } from '../problem.js';
import { coarsenKernel, type PARAMS, STORED_TAPS, THREADS, tableKernel, weightsKernel } from './kernels.js';
import { type Tiling, tilingOf } from './tiling.js';

export type Floats = Tensor<'float32'>;

/** A `mat3x3f` takes this many floats, because its columns are padded to four. */
const BLOCK = 12;
export const NODE_FLOATS = { field: 4 * CASES, coarseMatrix: BLOCK * STORED_TAPS };

export interface Level {
  params: Record<keyof typeof PARAMS, number>;
  tiling: Tiling;
  /** Only the fine level has types. matrix.wgsl describes both forms of the matrix. */
  types: Tensor<'int32'> | undefined;
  blocks: Floats;
  weights: Floats;
  /** This is the right-hand side. On the fine level, that is the residual of conjugate gradients. */
  load: Floats;
  guess: Floats;
  /** On the way down this holds the residual of `guess`, and on the way up the level's solution. */
  output: Floats;
}

export const newField = (call: Call, nodes: number): Floats => call.empty([nodes, CASES, 4], 'float32');

/** Counts the workgroups that give a thread to each node and load case. */
export const fieldWorkgroups = (nodes: number): number => Math.ceil((nodes * CASES) / THREADS);

export function uploaded(call: Call, ...parts: Float64Array[]): Floats {
  const [{ length }] = parts;
  const tensor = call.empty([parts.length, length], 'float32');
  for (const [index, part] of parts.entries()) tensor.write(part, { offset: index * length });
  return tensor;
}

function fineBlocks(call: Call, problem: Problem): Floats {
  const contributions = uploaded(
    call,
    ...[problem.background, problem.solid].map((material) => contributionsOf(problem, material, BLOCK / 3)),
  );
  const table = call.empty([TYPES, 27, BLOCK], 'float32');
  call.dispatch(tableKernel, { workgroups: TYPES, buffers: { contributions, table }, params: {} });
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
    tilesPerWorkgroup: tiling.tilesPerWorkgroup,
    mode: 0,
  };
  const [load, guess, output] = [newField(call, nodes), newField(call, nodes), newField(call, nodes)];
  const weights = call.empty([nodes, 4], 'float32');
  call.dispatch(weightsKernel, {
    workgroups: Math.ceil(nodes / THREADS),
    buffers: { types, blocks, weights, guess, output },
    params,
    defines: { FINE: types !== undefined },
  });
  return { params, tiling, types, blocks, weights, load, guess, output };
}

function coarsened(call: Call, { params, types, blocks, weights }: Level): Floats {
  const coarseBlocks = call.empty([STORED_TAPS, params.coarseNodes, BLOCK], 'float32');
  call.dispatch(coarsenKernel, {
    workgroups: STORED_TAPS * Math.ceil(params.coarseNodes / THREADS),
    buffers: { types, blocks, weights, coarseBlocks },
    params,
    defines: { FINE: types !== undefined },
  });
  return coarseBlocks;
}

/** Builds the levels from the finest to the coarsest. The caller must write all of the fine `load` and `guess`. */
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
