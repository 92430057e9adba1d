import type { StorageType, Tensor } from '@ops/core';
import { type Call, operate, type Signature } from '@ops/core/kernel';
import { wantedGradients } from '../gradients.js';
import { BOUNDARIES } from './boundary.js';
import { warpBackwardCpu, warpCpu } from './cpu.js';
import { warpBackwardGpu, warpGpu } from './gpu.js';
import type { Warp, WarpGradients, WarpInputs, WarpOptions } from './types.js';

const FORWARD: Signature = { name: 'warp', inputs: ['image', 'flow'], options: ['boundary'] };
const BACKWARD: Signature = {
  name: 'warpBackward',
  inputs: ['gradOut', 'image', 'flow'],
  options: ['boundary', 'want'],
};

function check<D extends StorageType>(call: Call<WarpInputs<D>>): Warp<D> {
  return {
    image: call.inputs.floatOrHalf('image', ['B', 'C', 'H', 'W']),
    flow: call.inputs.float('flow', ['B', 2, 'H', 'W']),
    boundary: call.options.choice('boundary', BOUNDARIES, 'dain'),
  };
}

export function warpChecked<D extends StorageType>(call: Call, args: Warp<D>): Tensor<D> {
  const out = call.empty(args.image.shape, args.image.dtype);
  (call.device.backend === 'cpu' ? warpCpu : warpGpu)(call, args, out);
  return out;
}

/** Samples `image` bilinearly at the place that `flow` points to from each pixel. */
export function warp<D extends StorageType>(inputs: WarpInputs<D>, options?: WarpOptions): Tensor<D> {
  return operate(FORWARD, inputs, options, (call) => warpChecked(call, check(call)));
}

/** The gradients of sum(gradOut · warp(image, flow)). */
export function warpBackward<D extends StorageType, Wanted extends keyof WarpGradients = keyof WarpGradients>(
  inputs: WarpInputs<D> & { gradOut: Tensor<D> },
  options?: WarpOptions & { want?: readonly Wanted[] },
): Pick<WarpGradients<D>, Wanted> {
  return operate(BACKWARD, inputs, options, (call) => {
    const args = check<D>(call);
    const gradOut = call.inputs.floatOrHalf('gradOut', ['B', 'C', 'H', 'W']);
    const grads = wantedGradients(call, { gradImage: args.image, gradFlow: args.flow });
    const backward = call.device.backend === 'cpu' ? warpBackwardCpu : warpBackwardGpu;
    backward(call, args, gradOut, grads);
    return grads as WarpGradients<D>;
  });
}
