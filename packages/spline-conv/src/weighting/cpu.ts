import type { FloatType, Tensor } from '@ops/core';
import { type Call, checkIndices } from '@ops/core/kernel';
import type { SplineWeightingGradients, SplineWeightingInputs } from './types.js';

export function weightingCpu(call: Call, args: SplineWeightingInputs): Tensor<FloatType> {
  const [matrices, ins, outs] = args.weight.shape;
  const [edges, taps] = args.basis.shape;
  const result = call.empty([edges, outs], args.x.dtype);
  checkIndices(call, 'weightIndex', args.weightIndex, 0, matrices - 1);
  const [x, weight, basis, out] = [args.x, args.weight, args.basis, result].map((tensor) =>
    call.array(tensor),
  );
  const weightIndex = call.array(args.weightIndex);

  const sums = new Float64Array(outs);
  for (let edge = 0; edge < edges; edge++) {
    sums.fill(0);
    for (let term = edge * taps; term < (edge + 1) * taps; term++) {
      for (let i = 0; i < ins; i++) {
        const factor = basis[term] * x[edge * ins + i];
        const row = (weightIndex[term] * ins + i) * outs;
        for (let o = 0; o < outs; o++) sums[o] += factor * weight[row + o];
      }
    }
    out.set(sums, edge * outs);
  }
  return result;
}

export function weightingBackwardCpu(
  call: Call,
  args: SplineWeightingInputs,
  upstream: Tensor<FloatType>,
  want: ReadonlySet<keyof SplineWeightingGradients>,
): Partial<SplineWeightingGradients> {
  const [matrices, ins, outs] = args.weight.shape;
  const [edges, taps] = args.basis.shape;
  checkIndices(call, 'weightIndex', args.weightIndex, 0, matrices - 1);
  const [x, weight, basis, gradOut] = [args.x, args.weight, args.basis, upstream].map((tensor) =>
    call.array(tensor),
  );
  const weightIndex = call.array(args.weightIndex);

  const sums = {
    gradX: new Float64Array(x.length),
    gradWeight: new Float64Array(weight.length),
    gradBasis: new Float64Array(basis.length),
  };
  const { gradX, gradWeight, gradBasis } = sums;
  for (let edge = 0; edge < edges; edge++) {
    for (let term = edge * taps; term < (edge + 1) * taps; term++) {
      for (let i = 0; i < ins; i++) {
        const factor = basis[term] * x[edge * ins + i];
        const row = (weightIndex[term] * ins + i) * outs;
        let pulledBack = 0;
        for (let o = 0; o < outs; o++) {
          const g = gradOut[edge * outs + o];
          pulledBack += g * weight[row + o];
          gradWeight[row + o] += factor * g;
        }
        gradX[edge * ins + i] += basis[term] * pulledBack;
        gradBasis[term] += x[edge * ins + i] * pulledBack;
      }
    }
  }

  const differentiated = { gradX: args.x, gradWeight: args.weight, gradBasis: args.basis };
  const grads: Partial<SplineWeightingGradients> = {};
  for (const name of want) {
    const grad = call.empty(differentiated[name].shape, differentiated[name].dtype);
    call.array(grad).set(sums[name]);
    grads[name] = grad;
  }
  return grads;
}
