import type { FloatType, Tensor } from '@ops/core';
import { type Call, operate, type Signature } from '@ops/core/kernel';
import { type Boundary, type BoundaryOptions, checkBoundary } from '../grid.js';
import { stencilCpu } from './cpu.js';
import { stencilGpu } from './gpu.js';

export interface FeConvInputs<D extends FloatType = FloatType> {
  /** [B, 3L, X, Y, Z]: channel 3l + a is direction a of load case l. */
  u: Tensor<D>;
  /** [B, 1, X, Y, Z]: each node's row of `filters`. */
  types: Tensor<'int32'>;
  /** [T, 3, 3, 27] */
  filters: Tensor<NoInfer<D>>;
}

export interface FeConvGradients<D extends FloatType = FloatType> {
  gradU: Tensor<D>;
}

export interface Stencil extends Omit<FeConvInputs, 'u'> {
  field: Tensor<FloatType>;
  boundary: Boundary;
  /** Whether to multiply by the transposed matrix. */
  adjoint: boolean;
}

const FORWARD: Signature = { name: 'feConv', inputs: ['u', 'types', 'filters'], options: ['boundary'] };
const BACKWARD: Signature = {
  name: 'feConvBackward',
  inputs: ['gradOut', 'u', 'types', 'filters'],
  options: ['boundary', 'want'],
};
const FIELD = ['B', 'C', 'X', 'Y', 'Z'];

function check(
  call: Call<Partial<FeConvInputs & { gradOut: Tensor<FloatType> }>>,
  name: 'u' | 'gradOut',
): Stencil {
  const field = call.inputs.float(name, FIELD);
  const [, channels] = field.shape;
  if (channels % 3 !== 0)
    call.fail('shape', `${name} must have 3 channels for each load case, but has ${channels}`);
  return {
    field,
    types: call.inputs.int('types', ['B', 1, 'X', 'Y', 'Z']),
    filters: call.inputs.float('filters', ['T', 3, 3, 27]),
    boundary: checkBoundary(call),
    adjoint: name === 'gradOut',
  };
}

function apply(call: Call, stencil: Stencil): Tensor<FloatType> {
  const out = call.empty(stencil.field.shape, stencil.field.dtype);
  (call.device.backend === 'cpu' ? stencilCpu : stencilGpu)(call, stencil, out);
  return out;
}

/** out[b, 3l + a, n] = Σ_j Σ_k filters[types[b, n], a, k, j] · u[b, 3l + k, n + d(j)] */
export function feConv<D extends FloatType>(inputs: FeConvInputs<D>, options?: BoundaryOptions): Tensor<D> {
  return operate(FORWARD, inputs, options, (call) => apply(call, check(call, 'u')) as Tensor<D>);
}

/** The gradient of sum(gradOut · feConv(u, types, filters)), which does not depend on `u`. */
export function feConvBackward<
  D extends FloatType,
  Wanted extends keyof FeConvGradients = keyof FeConvGradients,
>(
  inputs: Omit<FeConvInputs<D>, 'u'> & { gradOut: Tensor<D>; u?: Tensor<D> },
  options?: BoundaryOptions & { want?: readonly Wanted[] },
): Pick<FeConvGradients<D>, Wanted> {
  return operate(BACKWARD, inputs, options, (call) => {
    const stencil = check(call, 'gradOut');
    if (call.inputs.has('u')) call.inputs.float('u', FIELD);
    return (
      call.options.want(['gradU']).has('gradU') ? { gradU: apply(call, stencil) } : {}
    ) as FeConvGradients<D>;
  });
}
