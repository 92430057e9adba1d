import type { FloatType, Tensor } from '@ops/core';
import { operate, type Signature } from '@ops/core/kernel';
import { projectChecked } from '../project-flow/index.js';
import { warpChecked } from '../warp/index.js';
import { mixCpu } from './cpu.js';
import { mixGpu } from './gpu.js';

export interface InterpolateInputs<D extends FloatType = FloatType> {
  /** [B, C, H, W] */
  frame0: Tensor<D>;
  frame1: Tensor<D>;
  /** [B, 2, H, W], from frame0 to frame1. Vectors beyond 1e9, or NaN, are unknown and left out. */
  flow: Tensor<D>;
  /** From frame1 to frame0. Without it, the motion is taken to be straight and steady. */
  reverseFlow?: Tensor<D>;
  /** [B, 1, H, W]: the weights of `flow`, larger for nearer things. */
  depth0?: Tensor<D>;
  /** The weights of `reverseFlow`. */
  depth1?: Tensor<D>;
}

export interface InterpolateOptions {
  /** From 0 (frame0) to 1 (frame1). Default: 0.5. */
  t?: number;
}

const SIGNATURE: Signature = {
  name: 'interpolateFrame',
  inputs: ['frame0', 'frame1', 'flow', 'reverseFlow', 'depth0', 'depth1'],
  options: ['t'],
};

/** A factor past float32 would be infinite, and turn a vector of 0 into NaN. */
const MAX_FACTOR = 1e38;

/** The frame at time `t`: the flow is projected to that time, and both frames are warped there and blended. */
export function interpolateFrame<D extends FloatType>(
  inputs: InterpolateInputs<D>,
  options?: InterpolateOptions,
): Tensor<D> {
  return operate(SIGNATURE, inputs, options, (call) => {
    const optional = (name: keyof InterpolateInputs, planes: number): Tensor<D> | undefined =>
      call.inputs.has(name) ? call.inputs.float(name, ['B', planes, 'H', 'W']) : undefined;
    const frame0 = call.inputs.float('frame0', ['B', 'C', 'H', 'W']);
    const frame1 = call.inputs.float('frame1', ['B', 'C', 'H', 'W']);
    const flow = call.inputs.float('flow', ['B', 2, 'H', 'W']);
    const [reverseFlow, depth0, depth1] = [
      optional('reverseFlow', 2),
      optional('depth0', 1),
      optional('depth1', 1),
    ];
    if (depth1 && !reverseFlow) call.fail('option', 'input depth1 weighs reverseFlow, which is missing');
    const t = call.options.number('t', 0, 1, 0.5);

    const mix = call.device.backend === 'cpu' ? mixCpu : mixGpu;
    if (t === 0) return mix(call, frame0, frame0, 0);
    if (t === 1) return mix(call, frame1, frame1, 0);

    const warped = (image: Tensor<FloatType>, motion: Tensor<FloatType>, flowFactor = 1): Tensor<D> =>
      warpChecked(call, { image, flow: motion, flowFactor, boundary: 'border' }) as Tensor<D>;
    const to0 = projectChecked(call, { flow, depth: depth0, flowFactor: t }, true);
    const from1 = reverseFlow
      ? warped(frame1, projectChecked(call, { flow: reverseFlow, depth: depth1, flowFactor: 1 - t }, true))
      : warped(frame1, to0, -Math.min((1 - t) / t, MAX_FACTOR));
    return mix(call, warped(frame0, to0), from1, t);
  });
}
