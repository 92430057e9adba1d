import type { FloatType, Tensor } from '@ops/core';
import type { SplatMode } from './mode.js';

export interface SplatInputs<D extends FloatType = FloatType> {
  /** [B, C, H, W] */
  image: Tensor<D>;
  /** [B, 2, H, W], in pixels: to the right, then down. */
  flow: Tensor<D>;
  /** [B, 1, H, W]. The modes `'linear'` and `'soft'` need it, and the others refuse it. */
  importance?: Tensor<D>;
}

export interface SplatOptions {
  mode: SplatMode;
}

export interface SplatGradients<D extends FloatType = FloatType> {
  gradImage: Tensor<D>;
  gradFlow: Tensor<D>;
  gradImportance: Tensor<D>;
}

/** Both backends take the checked arguments in this form. */
export interface Splat<D extends FloatType = FloatType> extends SplatInputs<D>, SplatOptions {}
