import type { FloatType, Tensor } from '@ops/core';
import { type AsyncCall, type Call, type Kernel, searchSource, splitsSource } from '@ops/core/kernel';
import { BLOCKS_SOURCES } from '../coupling/blocks.js';
import fanSource from '../coupling/fan.wgsl';
import { type Coupling, findCoupling } from '../coupling/gpu.js';
import { TILE_SHAPE } from '../coupling/tiles.js';
import { MATRIX_SOURCES, PARAMS, paramsOf } from '../matrix/gpu.js';
import type { Matrix } from '../matrix/index.js';
import { FEW_FRAMES, type Tables } from '../plan/structure.js';
import assembleSource from './assemble.wgsl';
import directSource from './direct.wgsl';
import type { SparseBlocks } from './index.js';
import slotsSource from './slots.wgsl';
import storeSource from './store.wgsl';
import termsSource from './terms.wgsl';

const SLOTS = { blocks: 'read', values: 'read', columnOf: 'read', q: 'read' } as const;
const STORE = { pairs: 'read', out: 'write' } as const;

const directKernel = {
  name: 'eqet-direct',
  source: [
    directSource,
    /* @__PURE__ */ searchSource('sourceUpTo'),
    slotsSource,
    storeSource,
    ...BLOCKS_SOURCES,
    splitsSource,
    ...MATRIX_SOURCES,
  ],
  params: PARAMS,
  buffers: { ...SLOTS, byTarget: 'read', targetStarts: 'read', ...STORE },
} as const satisfies Kernel;

const termsKernel = {
  name: 'eqet-terms',
  source: [termsSource, slotsSource, fanSource, ...MATRIX_SOURCES],
  params: PARAMS,
  buffers: { ...SLOTS, tiles: 'read', positions: 'read', terms: 'write', cleared: 'write' },
} as const satisfies Kernel;

const assembleKernel = {
  name: 'eqet-assemble',
  source: [assembleSource, storeSource, ...BLOCKS_SOURCES, ...MATRIX_SOURCES],
  params: PARAMS,
  buffers: {
    blocks: 'read',
    values: 'read',
    columnOf: 'read',
    terms: 'read',
    upperPairs: 'read',
    meetingStarts: 'read',
    ...STORE,
  },
} as const satisfies Kernel;

/** Of one workgroup of assemble.wgsl, at nine threads each. */
const BLOCKS = 28;

/** Dense, or with a coupling the blocks of its pairs. No two threads add to one entry. */
export function multiply<D extends FloatType>(
  call: Call,
  matrix: Matrix<D>,
  tables: Tables,
  q: Tensor<D>,
  sparse?: Coupling,
): Tensor<D> {
  const { blocks, values, rows } = matrix;
  const { columnOf, byTarget, targetStarts } = tables;
  const coupling = sparse ?? matrix.coupling;
  const params = paramsOf(matrix, tables, coupling);
  const SPARSE = sparse !== undefined;
  const shape = SPARSE ? [params.pairs, 6, 6] : [rows, rows];
  const isDirect =
    !coupling || params.freeFrames <= FEW_FRAMES || 4 * 36 * coupling.positions.size > call.maxBytes;
  // A few tiles would take long over a large matrix.
  const CLEARS = !SPARSE && !isDirect && 2 * params.tiles >= params.freeFrames;
  const out = coupling && !SPARSE && !CLEARS ? call.zeros(shape, q.dtype) : call.empty(shape, q.dtype);
  const pairs = coupling?.pairs;

  if (isDirect) {
    call.dispatch(directKernel, {
      workgroups: 3 * (coupling ? params.pairs : params.freeFrames ** 2),
      buffers: { blocks, values, columnOf, q, byTarget, targetStarts, pairs, out },
      params,
      defines: { SPARSE, LISTED: coupling !== undefined },
    });
    return out;
  }

  const terms = call.empty([coupling.positions.size, 6, 6], q.dtype);
  const buffers = { blocks, values, columnOf, q, terms, out, cleared: out, ...coupling };
  call.dispatch(termsKernel, {
    workgroups: params.tiles,
    buffers,
    params,
    defines: { CLEARS, ...TILE_SHAPE },
  });
  call.dispatch(assembleKernel, {
    workgroups: Math.ceil(params.upperPairs / BLOCKS),
    buffers,
    params,
    defines: { SPARSE, BLOCKS },
  });
  terms.dispose();
  return out;
}

export function eqetGpu<D extends FloatType>(call: Call, matrix: Matrix<D>, q: Tensor<D>): Tensor<D> {
  return matrix.tables
    ? multiply(call, matrix, matrix.tables, q)
    : call.zeros([matrix.rows, matrix.rows], q.dtype);
}

export async function eqetSparseGpu<D extends FloatType>(
  call: AsyncCall,
  matrix: Matrix<D>,
  q: Tensor<D>,
): Promise<SparseBlocks<D>> {
  const { tables } = matrix;
  if (!tables) return { blocks: call.empty([0, 2], 'int32'), values: call.empty([0, 6, 6], q.dtype) };
  const coupling = matrix.coupling ?? (await findCoupling(call, matrix, tables));
  const values = multiply(call, matrix, tables, q, coupling);
  // A copy, since the caller may overwrite a result.
  return { blocks: call.copy(coupling.pairs), values };
}
