import type { FloatType, Tensor } from '@ops/core';
import { type Call, operate, type Signature } from '@ops/core/kernel';
import { wantedGradients } from '../gradients.js';
import { adaptiveWarpBackwardCpu, adaptiveWarpCpu } from './cpu.js';
import { adaptiveWarpBackwardGpu, adaptiveWarpGpu } from './gpu.js';
import type { AdaptiveWarpGradients, AdaptiveWarpInputs } from './types.js';

const FORWARD: Signature = { name: 'adaptiveWarp', inputs: ['image', 'flow', 'filter'], options: [] };
const BACKWARD: Signature = {
  name: 'adaptiveWarpBackward',
  inputs: ['gradOut', 'image', 'flow', 'filter'],
  options: ['want'],
};

function check<D extends FloatType>(call: Call<AdaptiveWarpInputs<D>>): AdaptiveWarpInputs<D> {
  return {
    image: call.inputs.float('image', ['B', 'C', 'H', 'W']),
    flow: call.inputs.float('flow', ['B', 2, 'H', 'W']),
    filter: call.inputs.float('filter', ['B', 16, 'H', 'W']),
  };
}

/**
 * Filters the 4 x 4 pixels round the place that `flow` points to. A pixel that points outside the image, or
 * half its size away or more, is copied instead.
 */
export function adaptiveWarp<D extends FloatType>(
  inputs: AdaptiveWarpInputs<D>,
  options?: Record<string, never>,
): Tensor<D> {
  return operate(FORWARD, inputs, options, (call) => {
    const args = check(call);
    const out = call.empty(args.image.shape, args.image.dtype);
    (call.device.backend === 'cpu' ? adaptiveWarpCpu : adaptiveWarpGpu)(call, args, out);
    return out;
  });
}

/** The gradients of sum(gradOut · adaptiveWarp(image, flow, filter)). */
export function adaptiveWarpBackward<
  D extends FloatType,
  Wanted extends keyof AdaptiveWarpGradients = keyof AdaptiveWarpGradients,
>(
  inputs: AdaptiveWarpInputs<D> & { gradOut: Tensor<D> },
  options?: { want?: readonly Wanted[] },
): Pick<AdaptiveWarpGradients<D>, Wanted> {
  return operate(BACKWARD, inputs, options, (call) => {
    const args = check<D>(call);
    const gradOut = call.inputs.float('gradOut', ['B', 'C', 'H', 'W']);
    const grads = wantedGradients(call, {
      gradImage: args.image,
      gradFlow: args.flow,
      gradFilter: args.filter,
    });
    const backward = call.device.backend === 'cpu' ? adaptiveWarpBackwardCpu : adaptiveWarpBackwardGpu;
    backward(call, args, gradOut, grads);
    return grads as AdaptiveWarpGradients<D>;
  });
}
