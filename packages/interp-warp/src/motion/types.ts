import type { FloatType, Tensor } from '@ops/core';
import type { Fault } from '@ops/core/kernel';
import { MAX_VALUE } from './settings.js';

export interface FramePair<D extends FloatType = FloatType> {
  /** [B, C, H, W], with 1 or 3 channels in 0..1. */
  frame0: Tensor<D>;
  frame1: Tensor<D>;
}

/** What is known of a pair's motion. All but the frames are of pyramid level `level`, whose size is h × w. */
export interface Motion extends FramePair {
  level: number;
  /** [B, h, w, 2]: the flow from frame0 to frame1, and the reverse. */
  forward: Tensor<FloatType>;
  backward: Tensor<FloatType>;
  /** The priority and the uncertainty of each vector of both flows, in the backend's own layout. */
  ratings: Tensor;
  /** One of TRANSITIONS for each batch item, or none if the frames have no pixels. */
  transitions: Tensor<'int32'>;
}

/** The fault of each frame. */
export const VALUE_FAULTS: readonly Fault[] = /* @__PURE__ */ ['frame0', 'frame1'].map((name) => ({
  code: 'value',
  describe: (position: number) =>
    `${name} must have values in 0..1, but element ${position} is NaN or beyond ±${MAX_VALUE}`,
}));
