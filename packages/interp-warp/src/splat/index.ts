import type { FloatType, Tensor } from '@ops/core';
import { type Call, operate, type Signature } from '@ops/core/kernel';
import { wantedGradients } from '../gradients.js';
import { splatBackwardCpu, splatCpu } from './cpu.js';
import { splatBackwardGpu, splatGpu } from './gpu.js';
import { MODES } from './mode.js';
import type { Splat, SplatGradients, SplatInputs, SplatOptions } from './types.js';

const FORWARD: Signature = { name: 'splat', inputs: ['image', 'flow', 'importance'], options: ['mode'] };
const BACKWARD: Signature = {
  name: 'splatBackward',
  inputs: ['gradOut', 'image', 'flow', 'importance'],
  options: ['mode', 'want'],
};

function check<D extends FloatType>(call: Call<SplatInputs<D>>): Splat<D> {
  const image = call.inputs.float('image', ['B', 'C', 'H', 'W']);
  const flow = call.inputs.float('flow', ['B', 2, 'H', 'W']);
  const mode = call.options.choice('mode', MODES);
  if (mode === 'linear' || mode === 'soft')
    return { image, flow, mode, importance: call.inputs.float('importance', ['B', 1, 'H', 'W']) };
  if (call.inputs.has('importance'))
    call.options.refuse('mode', "'linear' or 'soft', since an importance is given");
  return { image, flow, mode };
}

/** Carries each pixel of `image` to the four pixels round where `flow` points, with bilinear weights. */
export function splat<D extends FloatType>(inputs: SplatInputs<D>, options: SplatOptions): Tensor<D> {
  return operate(FORWARD, inputs, options, (call) => {
    const args = check(call);
    const out = call.empty(args.image.shape, args.image.dtype);
    (call.device.backend === 'cpu' ? splatCpu : splatGpu)(call, args, out);
    return out;
  });
}

/** The gradients of sum(gradOut · splat(image, flow, importance)). */
export function splatBackward<
  D extends FloatType,
  Wanted extends keyof SplatGradients = keyof SplatGradients,
>(
  inputs: Required<SplatInputs<D>> & { gradOut: Tensor<D> },
  options: SplatOptions & { want?: readonly Wanted[] },
): Pick<SplatGradients<D>, Wanted>;
export function splatBackward<
  D extends FloatType,
  Wanted extends 'gradImage' | 'gradFlow' = 'gradImage' | 'gradFlow',
>(
  inputs: SplatInputs<D> & { gradOut: Tensor<D> },
  options: SplatOptions & { want?: readonly Wanted[] },
): Pick<SplatGradients<D>, Wanted>;
export function splatBackward(
  inputs: SplatInputs & { gradOut: Tensor<FloatType> },
  options: SplatOptions & { want?: readonly (keyof SplatGradients)[] },
): Partial<SplatGradients> {
  return operate(BACKWARD, inputs, options, (call) => {
    const args = check<FloatType>(call);
    const gradOut = call.inputs.float('gradOut', ['B', 'C', 'H', 'W']);
    const grads = wantedGradients(call, {
      gradImage: args.image,
      gradFlow: args.flow,
      ...(args.importance && { gradImportance: args.importance }),
    });
    (call.device.backend === 'cpu' ? splatBackwardCpu : splatBackwardGpu)(call, args, gradOut, grads);
    return grads;
  });
}
