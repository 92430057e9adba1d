import type { FloatType, Tensor } from '@ops/core';
import { type Call, operate, type Signature } from '@ops/core/kernel';
import { weightingBackwardCpu, weightingCpu } from './cpu.js';
import { weightingBackwardGpu, weightingGpu } from './gpu.js';
import type { SplineWeightingGradients, SplineWeightingInputs } from './types.js';

const FORWARD: Signature = {
  name: 'splineWeighting',
  inputs: ['x', 'weight', 'basis', 'weightIndex'],
  options: [],
};
const BACKWARD: Signature = {
  name: 'splineWeightingBackward',
  inputs: ['gradOut', 'x', 'weight', 'basis', 'weightIndex'],
  options: ['want'],
};

function check<D extends FloatType>(call: Call<SplineWeightingInputs<D>>): SplineWeightingInputs<D> {
  return {
    x: call.inputs.float('x', ['E', 'Min']),
    weight: call.inputs.float('weight', ['K', 'Min', 'Mout']),
    basis: call.inputs.float('basis', ['E', 'S']),
    weightIndex: call.inputs.int('weightIndex', ['E', 'S']),
  };
}

/** Computes out[e] = Σ_s basis[e, s] · x[e] · weight[weightIndex[e, s]], shaped [E, Mout]. */
export function splineWeighting<D extends FloatType>(
  inputs: SplineWeightingInputs<D>,
  options?: Record<string, never>,
): Tensor<D> {
  return operate(FORWARD, inputs, options, (call) => {
    const args = check(call);
    return (call.device.backend === 'cpu' ? weightingCpu : weightingGpu)(call, args) as Tensor<D>;
  });
}

/** Gives the gradients of sum(gradOut · splineWeighting(…)). */
export function splineWeightingBackward<
  D extends FloatType,
  Wanted extends keyof SplineWeightingGradients = keyof SplineWeightingGradients,
>(
  inputs: SplineWeightingInputs<D> & { gradOut: Tensor<D> },
  options?: { want?: readonly Wanted[] },
): Pick<SplineWeightingGradients<D>, Wanted> {
  return operate(BACKWARD, inputs, options, (call) => {
    const args = check<D>(call);
    const gradOut = call.inputs.float('gradOut', ['E', 'Mout']);
    const want = call.options.want(['gradX', 'gradWeight', 'gradBasis']);
    const backward = call.device.backend === 'cpu' ? weightingBackwardCpu : weightingBackwardGpu;
    return backward(call, args, gradOut, want) as SplineWeightingGradients<D>;
  });
}
