import type { FloatType, Tensor } from '@ops/core';
import { operate, type Signature } from '@ops/core/kernel';
import { type BlockEInputs, checkMatrix, PLAN_OPTIONS } from '../matrix.js';
import type { BlockEOptions } from '../plan/structure.js';
import { eqetCpu } from './cpu.js';
import { eqetGpu } from './gpu.js';

const SIGNATURE: Signature = { name: 'computeEQEt', inputs: ['plan', 'values', 'q'], options: PLAN_OPTIONS };

/** E diag(q) Eᵀ, dense and exactly symmetric, of side 6 (t1 - t0). `q` is [M]. */
export function computeEQEt<D extends FloatType>(
  inputs: BlockEInputs<D> & { q: Tensor<D> },
  options?: Partial<BlockEOptions>,
): Tensor<D> {
  return operate(SIGNATURE, inputs, options, (call) => {
    const matrix = checkMatrix<D>(call);
    const q = call.inputs.float('q', [matrix.columns]);
    return (call.device.backend === 'cpu' ? eqetCpu : eqetGpu)(call, matrix, q);
  });
}
