import type { FloatType, Tensor } from '@ops/core';
import { type Call, operate, type Signature } from '@ops/core/kernel';
import type { BoundaryOptions } from '../grid.js';
import { checkStencil, type FeConvInputs, FIELD, type Stencil } from './check.js';
import { stencilCpu } from './cpu.js';
import { stencilGpu } from './gpu.js';

export interface FeConvGradients<D extends FloatType = FloatType> {
  gradU: Tensor<D>;
}

const FORWARD: Signature = { name: 'feConv', inputs: ['u', 'types', 'filters'], options: ['boundary'] };
const BACKWARD: Signature = {
  name: 'feConvBackward',
  inputs: ['gradOut', 'u', 'types', 'filters'],
  options: ['boundary', 'want'],
};

function apply(call: Call, stencil: Stencil): Tensor<FloatType> {
  const out = call.empty(stencil.field.shape, stencil.field.dtype);
  (call.device.backend === 'cpu' ? stencilCpu : stencilGpu)(call, stencil, out);
  return out;
}

/** out[b, 3l + a, n] = Σ_j Σ_k filters[types[b, n], a, k, j] · u[b, 3l + k, n + d(j)] */
export function feConv<D extends FloatType>(inputs: FeConvInputs<D>, options?: BoundaryOptions): Tensor<D> {
  return operate(FORWARD, inputs, options, (call) => apply(call, checkStencil(call, 'u')) as Tensor<D>);
}

/** Returns the gradient of sum(gradOut · feConv(u, types, filters)), which does not depend on `u`. */
export function feConvBackward<
  D extends FloatType,
  Wanted extends keyof FeConvGradients = keyof FeConvGradients,
>(
  inputs: Omit<FeConvInputs<D>, 'u'> & { gradOut: Tensor<D>; u?: Tensor<D> },
  options?: BoundaryOptions & { want?: readonly Wanted[] },
): Pick<FeConvGradients<D>, Wanted> {
  return operate(BACKWARD, inputs, options, (call) => {
    const stencil = checkStencil(call, 'gradOut');
    if (call.inputs.has('u')) call.inputs.float('u', FIELD);
    return (
      call.options.want(['gradU']).has('gradU') ? { gradU: apply(call, stencil) } : {}
    ) as FeConvGradients<D>;
  });
}
