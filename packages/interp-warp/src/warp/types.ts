import type { ComputeType, StorageType, Tensor } from '@ops/core';
import type { Boundary } from './boundary.js';

export interface WarpInputs<D extends StorageType = StorageType> {
  /** [B, C, H, W] */
  image: Tensor<D>;
  /** [B, 2, H, W], in pixels: to the right, then down. */
  flow: Tensor<ComputeType<D>>;
}

export interface WarpOptions {
  /** Default: `'dain'`. */
  boundary?: Boundary;
}

export interface WarpGradients<D extends StorageType = StorageType> {
  gradImage: Tensor<D>;
  gradFlow: Tensor<ComputeType<D>>;
}

/** Both backends take the checked arguments in this form. */
export interface Warp<D extends StorageType = StorageType> extends WarpInputs<D> {
  boundary: Boundary;
  /** Uses this multiple of the flow, without a tensor for it. */
  flowFactor?: number;
}
