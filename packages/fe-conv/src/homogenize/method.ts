// Both backends run conjugate gradients on the six load cases, preconditioned by one multigrid V-cycle: trilinear
// transfers P, coarse matrices PᵀKP, and a Jacobi sweep on the way down and on the way up.
import type { Triple } from '../grid.js';

export const CASES = 6;

/**
 * The smoother is l1-Jacobi: it divides by each row's sum of magnitudes rather than by its diagonal. Any factor below 2
 * then converges, on any cell and level, and no eigenvalue has to be estimated.
 */
export const RELAXATION = 1.9;

/** The coarsest grid gets this many sweeps instead of an inverse, which a singular matrix would make fragile. */
export const BOTTOM_SWEEPS = 8;
export const BOTTOM_SIDE = 6;

/**
 * Lists the grids from the cell's own to the coarsest, which makes at least two. Coarse node i lies at fine node 2i. On
 * an odd axis it lies at 2i - 1 instead: one interval then stays short, and the shift merges the short interval of the
 * level before.
 */
export function levelSizes(size: Triple): Triple[] {
  const coarse = size.map((length) => Math.ceil(length / 2));
  return Math.max(...coarse) <= BOTTOM_SIDE ? [size, coarse] : [size, ...levelSizes(coarse)];
}

export interface Stopping {
  tolerance: number;
  maxIterations: number;
}

export interface Solve {
  /**
   * This yields the largest ‖r‖ / ‖f‖ of a load case: at the start, and after each iteration until all have stopped.
   */
  residuals: AsyncIterable<number>;
  /**
   * Returns at least the upper triangle of [6, 6]: the cell's integral of one load case's strain times another's
   * stress.
   */
  energies(): Promise<ArrayLike<number>>;
}
