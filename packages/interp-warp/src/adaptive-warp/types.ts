import type { FloatType, Tensor } from '@ops/core';

export interface AdaptiveWarpInputs<D extends FloatType = FloatType> {
  /** [B, C, H, W] */
  image: Tensor<D>;
  /** [B, 2, H, W], in pixels: to the right, then down. */
  flow: Tensor<D>;
  /** [B, 16, H, W]: each output pixel's own 4 x 4 coefficients, line by line. */
  filter: Tensor<D>;
}

export interface AdaptiveWarpGradients<D extends FloatType = FloatType> {
  gradImage: Tensor<D>;
  gradFlow: Tensor<D>;
  gradFilter: Tensor<D>;
}
