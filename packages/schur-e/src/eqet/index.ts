import type { FloatType, Tensor } from '@ops/core';
import { operate, operateAsync, type Signature } from '@ops/core/kernel';
import { type BlockEInputs, checkMatrix } from '../matrix/matrix.js';
import { type BlockEOptions, PLAN_OPTIONS } from '../plan/structure.js';
import { eqetCpu, eqetSparseCpu } from './cpu.js';
import { eqetGpu, eqetSparseGpu } from './gpu.js';
import type { SparseBlocks } from './types.js';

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

/** E diag(q) Eᵀ as 6 × 6 blocks, one for each pair of free frames that share a source frame. */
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
