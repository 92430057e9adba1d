import type { FloatType, Tensor } from '@ops/core';
import { operate, operateAsync, type Signature } from '@ops/core/kernel';
import { type BlockEInputs, checkMatrix } from '../matrix/index.js';
import { type BlockEOptions, PLAN_OPTIONS } from '../plan/structure.js';
import { eqetCpu, eqetSparseCpu } from './cpu.js';
import { eqetGpu, eqetSparseGpu } from './gpu.js';

/** The 6 × 6 blocks of a matrix that its pattern fills, in both triangles. */
export interface SparseBlocks<D extends FloatType = FloatType> {
  /** [n, 2]: each block's row and column, as frames less `t0`, sorted. */
  blocks: Tensor<'int32'>;
  /** [n, 6, 6] */
  values: Tensor<D>;
}

const DENSE: Signature = { name: 'computeEQEt', inputs: ['plan', 'values', 'q'], options: PLAN_OPTIONS };
const SPARSE: Signature = { ...DENSE, name: 'computeEQEtSparse' };

/** E diag(q) Eᵀ, dense and exactly symmetric, of side 6 (t1 - t0). `q` is [M]. */
export function computeEQEt<D extends FloatType>(
  inputs: BlockEInputs<D> & { q: Tensor<D> },
  options?: Partial<BlockEOptions>,
): Tensor<D> {
  return operate(DENSE, inputs, options, (call) => {
    const matrix = checkMatrix<D>(call);
    const q = call.inputs.float('q', [matrix.columns]);
    return (call.device.backend === 'cpu' ? eqetCpu : eqetGpu)(call, matrix, q);
  });
}

/** The same, as the blocks of the pairs of free frames that share a source frame. */
export function computeEQEtSparse<D extends FloatType>(
  inputs: BlockEInputs<D> & { q: Tensor<D> },
  options?: Partial<BlockEOptions>,
): Promise<SparseBlocks<D>> {
  return operateAsync(SPARSE, inputs, options, async (call) => {
    const matrix = checkMatrix<D>(call);
    const q = call.inputs.float('q', [matrix.columns]);
    return call.device.backend === 'cpu' ? eqetSparseCpu(call, matrix, q) : eqetSparseGpu(call, matrix, q);
  });
}
