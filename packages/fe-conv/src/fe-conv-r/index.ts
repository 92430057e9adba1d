import type { ComputeType, StorageType, Tensor } from '@ops/core';
import { type Call, operate, type Signature } from '@ops/core/kernel';
import { checkInputs, type FeConvRInputs } from './check.js';
import { gradFiltersCpu, scaleByTypeCpu } from './cpu.js';
import { gradFiltersGpu, scaleByTypeGpu } from './gpu.js';

export interface FeConvRGradients<D extends StorageType = StorageType> {
  gradU: Tensor<D>;
  gradFilters: Tensor<ComputeType<D>>;
}

const FORWARD: Signature = { name: 'feConvR', inputs: ['u', 'types', 'filters'], options: [] };
const BACKWARD: Signature = {
  name: 'feConvRBackward',
  inputs: ['gradOut', 'u', 'types', 'filters'],
  options: ['want'],
};

function scaleByType<D extends StorageType>(call: Call, args: FeConvRInputs<D>): Tensor<D> {
  const out = call.empty(args.u.shape, args.u.dtype);
  (call.device.backend === 'cpu' ? scaleByTypeCpu : scaleByTypeGpu)(call, args, out);
  return out;
}

/** out[b, c, n] = u[b, c, n] · filters[types[b, n], c] */
export function feConvR<D extends StorageType>(
  inputs: FeConvRInputs<D>,
  options?: Record<string, never>,
): Tensor<D> {
  return operate(FORWARD, inputs, options, (call) => scaleByType(call, checkInputs(call)));
}

/** Returns the gradients of sum(gradOut · feConvR(u, types, filters)). */
export function feConvRBackward<
  D extends StorageType,
  Wanted extends keyof FeConvRGradients = keyof FeConvRGradients,
>(
  inputs: FeConvRInputs<D> & { gradOut: Tensor<D> },
  options?: { want?: readonly Wanted[] },
): Pick<FeConvRGradients<D>, Wanted> {
  return operate(BACKWARD, inputs, options, (call) => {
    const args = checkInputs<D>(call);
    const gradOut = call.inputs.floatOrHalf('gradOut', ['B', 'C', 'X', 'Y', 'Z']);
    const want = call.options.want(['gradU', 'gradFilters']);
    const gradFilters = call.device.backend === 'cpu' ? gradFiltersCpu : gradFiltersGpu;
    const grads: Partial<FeConvRGradients> = {};
    if (want.has('gradU')) grads.gradU = scaleByType(call, { ...args, u: gradOut });
    if (want.has('gradFilters')) grads.gradFilters = gradFilters(call, args, gradOut);
    return grads as FeConvRGradients<D>;
  });
}
