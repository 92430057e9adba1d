import type { FloatType, Tensor } from '@ops/core';
import { type Call, operate, type Signature } from '@ops/core/kernel';
import {
  checkFrames,
  checkQuality,
  findMotion,
  MOTION,
  type MotionOptions,
  type MotionPlan,
  synthesize,
} from '../motion/index.js';
import type { FramePair } from '../motion/types.js';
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

type AnyInputs = Partial<InterpolateInputs & { plan: MotionPlan }>;

const SIGNATURE: Signature = {
  name: 'interpolateFrame',
  inputs: ['frame0', 'frame1', 'flow', 'reverseFlow', 'depth0', 'depth1', 'plan'],
  options: ['t', 'quality'],
};

const BESIDE_FLOW = ['reverseFlow', 'depth0', 'depth1'] as const;

/** A factor past float32 would be infinite, and turn a vector of 0 into NaN. */
const MAX_FACTOR = 1e38;

/** Reads the option `t`. At 0 and 1 the result is a copy of a frame, and `between` does not run. */
function frameAt(
  call: Call,
  { frame0, frame1 }: FramePair,
  between: (t: number) => Tensor<FloatType>,
): Tensor<FloatType> {
  const t = call.options.number('t', 0, 1, 0.5);
  if (t === 0 || t === 1) return call.copy(t === 0 ? frame0 : frame1);
  return between(t);
}

function alongFlow(call: Call<AnyInputs>): Tensor<FloatType> {
  const optional = (name: (typeof BESIDE_FLOW)[number], planes: number): Tensor<FloatType> | undefined =>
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
  call.options.custom(
    'quality',
    'left out beside flow, since no motion is then estimated',
    (value) => value === undefined,
  );

  return frameAt(call, { frame0, frame1 }, (t) => {
    const warped = (image: Tensor<FloatType>, motion: Tensor<FloatType>, flowFactor = 1): Tensor<FloatType> =>
      warpChecked(call, { image, flow: motion, flowFactor, boundary: 'border' }) as Tensor<FloatType>;
    const to0 = projectChecked(call, { flow, depth: depth0, flowFactor: t }, true);
    const from1 = reverseFlow
      ? warped(frame1, projectChecked(call, { flow: reverseFlow, depth: depth1, flowFactor: 1 - t }, true))
      : warped(frame1, to0, -Math.min((1 - t) / t, MAX_FACTOR));
    return (call.device.backend === 'cpu' ? mixCpu : mixGpu)(call, warped(frame0, to0), from1, t);
  });
}

function fromFrames(call: Call<AnyInputs>): Tensor<FloatType> {
  const frames = checkFrames(call);
  const stray = BESIDE_FLOW.find((name) => call.inputs.has(name));
  if (stray) call.fail('option', `input ${stray} goes with flow, which is missing`);
  const quality = checkQuality(call);
  return frameAt(call, frames, (t) => synthesize(call, findMotion(call, frames, quality), t));
}

function fromPlan(call: Call<AnyInputs>): Tensor<FloatType> {
  const motion = call.inputs.plan('plan', MOTION, ['frame0', 'frame1', 'flow', ...BESIDE_FLOW]);
  call.options.agreeWith({ quality: motion.quality });
  return frameAt(call, motion, (t) => synthesize(call, motion, t));
}

/** The frame at time `t`, along motion that it finds itself or takes from `planMotion`. */
export function interpolateFrame<D extends FloatType>(
  inputs: FramePair<D> | { plan: MotionPlan<D> },
  options?: InterpolateOptions & MotionOptions,
): Tensor<D>;
/** The frame at time `t`: the flow is projected to that time, and both frames are warped there and blended. */
export function interpolateFrame<D extends FloatType>(
  inputs: InterpolateInputs<D>,
  options?: InterpolateOptions,
): Tensor<D>;
export function interpolateFrame(
  inputs: AnyInputs,
  options?: InterpolateOptions & MotionOptions,
): Tensor<FloatType> {
  return operate(SIGNATURE, inputs, options, (call) => {
    if (call.inputs.has('plan')) return fromPlan(call);
    return call.inputs.has('flow') ? alongFlow(call) : fromFrames(call);
  });
}
