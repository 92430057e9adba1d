import type { FloatType, Tensor } from '@ops/core';
import type { Cameras } from '../cameras.js';
import type { Structure } from '../plan/structure.js';

/** The checked arguments, as both backends take them. Every frame of the structure is one of `poses`. */
export interface Problem<D extends FloatType = FloatType> extends Cameras<D> {
  target: Tensor<D>;
  weight: Tensor<D>;
  structure: Structure;
  iterations: number;
  lambda: number;
  solver: 'cholesky' | 'cg';
  /** To be told, in order, the cost at the start of each iteration begun. It throws if the call has been aborted. */
  report(cost: number): void;
}

export interface Adjusted<D extends FloatType = FloatType> {
  poses: Tensor<D>;
  patches: Tensor<D>;
  /** The iteration, counting from 0, whose system was not positive definite or whose step was not finite. It moved nothing. */
  failedIteration?: number;
}

/** Conjugate gradients stop when sqrt(r·z) has fallen by this factor, z being r times the inverse diagonal blocks. */
export const CG_TOLERANCE = 1e-7;
/** The damping bounds the condition number, and so the steps that a sound system needs, at well under this. */
export const CG_MOST_STEPS = 4000;
