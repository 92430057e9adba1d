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
  /** Width and height. Without it, the image is twice the principal point. */
  imageSize: readonly number[] | undefined;
  /** Takes the figures of each iteration begun, in order. It throws if the call has been aborted. */
  report(cost: number, usedEdges: number): void;
  /** Yields to the event loop. It rejects if the call has been aborted, or its device disposed. */
  pause(): Promise<void>;
}

export interface Adjusted<D extends FloatType = FloatType> {
  poses: Tensor<D>;
  patches: Tensor<D>;
  /** The iteration, counting from 0, that could use no edge, whose system was not positive definite, or whose step was not finite. It moved nothing. */
  failedIteration?: number;
}

/** Conjugate gradients stop when sqrt(r·z) has fallen by this factor, where z is the preconditioned residual. */
export const CG_TOLERANCE = 1e-7;
/** The damping bounds the condition number, so a positive definite system needs far fewer steps than this. */
export const CG_MAX_STEPS = 4000;
