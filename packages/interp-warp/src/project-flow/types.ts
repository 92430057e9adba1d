import type { FloatType, Tensor } from '@ops/core';

export interface ProjectFlowInputs<D extends FloatType = FloatType> {
  /** [B, 2, H, W], in pixels: to the right, then down. */
  flow: Tensor<D>;
  /** [B, 1, H, W]. Really a weight, larger for nearer things. Default: 1. */
  depth?: Tensor<D>;
}

export interface ProjectFlowOptions {
  /** Gives a pixel that no vector reaches the mean of its nearest reached neighbours, not 0. Default: false. */
  fillHoles?: boolean;
}

export interface ProjectFlowGradients<D extends FloatType = FloatType> {
  gradFlow: Tensor<D>;
  /** Only with `depth`. */
  gradDepth: Tensor<D>;
}

/** Both backends take the checked arguments in this form. */
export interface Project<D extends FloatType = FloatType> extends ProjectFlowInputs<D> {
  /** Uses this multiple of the flow, without a tensor for it. */
  flowFactor?: number;
}
