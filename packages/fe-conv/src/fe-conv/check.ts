import type { FloatType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { type Boundary, checkBoundary } from '../grid.js';

export interface FeConvInputs<D extends FloatType = FloatType> {
  /** [B, 3L, X, Y, Z]: channel 3l + a is direction a of load case l. */
  u: Tensor<D>;
  /** [B, 1, X, Y, Z]: each node's row of `filters`. */
  types: Tensor<'int32'>;
  /** [T, 3, 3, 27] */
  filters: Tensor<NoInfer<D>>;
}

/** Both backends take the checked arguments in this form. */
export interface Stencil extends Omit<FeConvInputs, 'u'> {
  field: Tensor<FloatType>;
  boundary: Boundary;
  /** The adjoint multiplies by the transposed matrix. */
  adjoint: boolean;
}

export const FIELD = ['B', 'C', 'X', 'Y', 'Z'];

export function checkStencil(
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
