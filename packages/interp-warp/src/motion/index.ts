import type { FloatType, Plan, Tensor } from '@ops/core';
import { type Call, operate, type PlanKind, type Signature } from '@ops/core/kernel';
import { estimateFlowCpu } from './cpu/estimate.js';
import { findMotionCpu } from './cpu/motion.js';
import { synthesizeCpu } from './cpu/synthesize.js';
import { estimateFlowGpu } from './gpu/estimate.js';
import { findMotionGpu, synthesizeGpu } from './gpu/interpolate.js';
import { type Quality, SCHEDULES } from './settings.js';
import type { FramePair, Motion } from './types.js';

export interface MotionOptions {
  /** Default: `'balanced'`. */
  quality?: Quality;
}

/** The motion between two frames, with a copy of both, for `interpolateFrame`. */
export interface MotionPlan<D extends FloatType = FloatType> extends Plan {
  /** Those of the frames. */
  readonly shape: readonly number[];
  readonly dtype: D;
  readonly quality: Quality;
}

export const MOTION: PlanKind<Motion & { quality: Quality }> = { madeBy: 'planMotion' };

const ESTIMATE: Signature = { name: 'estimateFlow', inputs: ['frame0', 'frame1'], options: ['quality'] };
const PLAN: Signature = { name: 'planMotion', inputs: ['frame0', 'frame1'], options: ['quality'] };

export function checkFrames(call: Call<Partial<FramePair>>): FramePair {
  const frame0 = call.inputs.float('frame0', ['B', 'C', 'H', 'W']);
  const frame1 = call.inputs.float('frame1', ['B', 'C', 'H', 'W']);
  const [batch, channels, height, width] = frame0.shape;
  if (channels !== 1 && channels !== 3) {
    call.fail('shape', `motion is found in frames of 1 or 3 channels, but frame0 has ${channels}`);
  }
  call.fits([batch, 2, height, width], frame0.dtype, 'use smaller frames, or fewer in a batch');
  return { frame0, frame1 };
}

export function checkQuality(call: Call): Quality {
  return call.options.choice('quality', ['fast', 'balanced', 'best'], 'balanced');
}

export function findMotion(call: Call, frames: FramePair, quality: Quality): Motion {
  return (call.device.backend === 'cpu' ? findMotionCpu : findMotionGpu)(call, frames, SCHEDULES[quality]);
}

/** The frame at a time strictly between 0 and 1. */
export function synthesize(call: Call, motion: Motion, t: number): Tensor<FloatType> {
  return (call.device.backend === 'cpu' ? synthesizeCpu : synthesizeGpu)(call, motion, t);
}

/** The optical flow [B, 2, H, W] from frame0 to frame1, in pixels. It needs no trained weights. */
export function estimateFlow<D extends FloatType>(inputs: FramePair<D>, options?: MotionOptions): Tensor<D> {
  return operate(ESTIMATE, inputs, options, (call) => {
    const frames = checkFrames(call);
    const estimate = call.device.backend === 'cpu' ? estimateFlowCpu : estimateFlowGpu;
    return estimate(call, frames, SCHEDULES[checkQuality(call)]) as Tensor<D>;
  });
}

/** Finds the motion once, so that `interpolateFrame({ plan }, { t })` can make any number of frames from it. */
export function planMotion<D extends FloatType>(
  inputs: FramePair<D>,
  options?: MotionOptions,
): MotionPlan<D> {
  return operate(PLAN, inputs, options, (call) => {
    const { frame0, frame1 } = checkFrames(call);
    const quality = checkQuality(call);
    const motion = findMotion(call, { frame0: call.copy(frame0), frame1: call.copy(frame1) }, quality);
    return call.plan(
      MOTION,
      { shape: frame0.shape, dtype: frame0.dtype as D, quality },
      { quality, ...motion },
    );
  });
}
