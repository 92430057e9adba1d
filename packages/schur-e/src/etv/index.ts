import type { FloatType, Tensor } from '@ops/core';
import { operate, type Signature } from '@ops/core/kernel';
import { type BlockEInputs, checkMatrix } from '../matrix/matrix.js';
import { type BlockEOptions, PLAN_OPTIONS } from '../plan/structure.js';
import { etvCpu } from './cpu.js';
import { etvGpu } from './gpu.js';

const SIGNATURE: Signature = { name: 'computeEtv', inputs: ['plan', 'values', 'w'], options: PLAN_OPTIONS };

/** Eᵀ w, of length M. `w` is [6 (t1 - t0)]. */
export function computeEtv<D extends FloatType>(
  inputs: BlockEInputs<D> & { w: Tensor<D> },
  options?: Partial<BlockEOptions>,
): Tensor<D> {
  return operate(SIGNATURE, inputs, options, (call) => {
    const matrix = checkMatrix<D>(call);
    const w = call.inputs.float('w', [matrix.rows]);
    return (call.device.backend === 'cpu' ? etvCpu : etvGpu)(call, matrix, w);
  });
}
