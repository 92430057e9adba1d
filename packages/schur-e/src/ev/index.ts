import type { FloatType, Tensor } from '@ops/core';
import { operate, type Signature } from '@ops/core/kernel';
import { type BlockEInputs, checkMatrix } from '../matrix/matrix.js';
import { type BlockEOptions, PLAN_OPTIONS } from '../plan/structure.js';
import { evCpu } from './cpu.js';
import { evGpu } from './gpu.js';

const SIGNATURE: Signature = { name: 'computeEv', inputs: ['plan', 'values', 'v'], options: PLAN_OPTIONS };

/** E v, of length 6 (t1 - t0). `v` is [M]. */
export function computeEv<D extends FloatType>(
  inputs: BlockEInputs<D> & { v: Tensor<D> },
  options?: Partial<BlockEOptions>,
): Tensor<D> {
  return operate(SIGNATURE, inputs, options, (call) => {
    const matrix = checkMatrix<D>(call);
    const v = call.inputs.float('v', [matrix.columns]);
    return (call.device.backend === 'cpu' ? evCpu : evGpu)(call, matrix, v);
  });
}
