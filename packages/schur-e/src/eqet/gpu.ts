import type { FloatType, Tensor } from '@ops/core';
import { type AsyncCall, type Call, type Kernel, searchSource, splitsSource } from '@ops/core/kernel';
import { BLOCKS_SOURCES } from '../coupling/blocks.js';
import { findCoupling } from '../coupling/gpu.js';
import termIndexSource from '../coupling/term-index.wgsl';
import { TILE, TILE_SHAPE } from '../coupling/tiles.js';
import { MATRIX_SOURCES, PARAMS, paramsOf } from '../matrix/gpu.js';
import type { Matrix } from '../matrix/matrix.js';
import type { Coupling, Tables } from '../plan/structure.js';
import { workgroupsFor } from '../threads.js';
import { MAX_DENSE_FRAMES } from '../thresholds.js';
import assembleSource from './assemble.wgsl';
import directSource from './direct.wgsl';
import slotsSource from './slots.wgsl';
import storeSource from './store.wgsl';
import termsSource from './terms.wgsl';
import type { SparseBlocks } from './types.js';

/** One workgroup of assemble.wgsl sums this many blocks, with nine threads for each. */
const BLOCKS = 28;
/** One workgroup of direct.wgsl computes two of a block's six rows. */
const ROW_PAIRS = 3;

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
  constants: { ROW_PAIRS },
} as const satisfies Kernel;

const termsKernel = {
  name: 'eqet-terms',
  source: [termsSource, slotsSource, termIndexSource, TILE.source, ...MATRIX_SOURCES],
  params: PARAMS,
  buffers: { ...SLOTS, tiles: 'read', positions: 'read', terms: 'write', cleared: 'write' },
  constants: TILE_SHAPE,
} as const satisfies Kernel;

const assembleKernel = {
  name: 'eqet-assemble',
  source: [assembleSource, storeSource, ...BLOCKS_SOURCES, ...MATRIX_SOURCES],
  params: PARAMS,
  buffers: {
    blocks: 'read',
    values: 'read',
    terms: 'read',
    upperPairs: 'read',
    termStarts: 'read',
    ...STORE,
  },
  constants: { BLOCKS },
} as const satisfies Kernel;

/**
 * Computes E diag(q) Eᵀ as a dense matrix or, given `sparse`, as the blocks of its pairs. No two threads add to one
 * entry.
 */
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
    !coupling || params.freeFrames <= MAX_DENSE_FRAMES || 4 * 36 * coupling.positions.size > call.maxBytes;
  // With few tiles, their workgroups would be slow to clear a large matrix.
  const CLEARS = !SPARSE && !isDirect && 2 * params.tiles >= params.freeFrames;
  const out = coupling && !SPARSE && !CLEARS ? call.zeros(shape, q.dtype) : call.empty(shape, q.dtype);
  const pairs = coupling?.pairs;
  // Each term is a 6 × 6 outer product for every slot.
  const work = coupling && { flops: 2 * 36 * params.patchesPerFrame * coupling.positions.size };

  if (isDirect) {
    call.dispatch(directKernel, {
      workgroups: ROW_PAIRS * (coupling ? params.pairs : params.freeFrames ** 2),
      buffers: { blocks, values, columnOf, q, byTarget, targetStarts, pairs, out },
      params,
      defines: { SPARSE, LISTED: coupling !== undefined },
      work,
    });
    return out;
  }

  const terms = call.empty([coupling.positions.size, 6, 6], q.dtype);
  const buffers = { blocks, values, columnOf, q, terms, out, cleared: out, ...coupling };
  call.dispatch(termsKernel, {
    workgroups: params.tiles,
    buffers,
    params,
    defines: { CLEARS },
    work,
  });
  call.dispatch(assembleKernel, {
    workgroups: workgroupsFor(params.upperPairs, BLOCKS),
    buffers,
    params,
    defines: { SPARSE },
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
  // The pairs are copied, since the caller may overwrite a result.
  return { blocks: call.copy(coupling.pairs), values };
}
