// What the two backends agree on. Each runs conjugate gradients on the six load cases, preconditioned by one
// multigrid V-cycle: trilinear transfers P, coarse matrices PᵀKP, and a Jacobi sweep on the way down and up.
import type { Triple } from '../grid.js';

export const CASES = 6;

/**
 * A sweep divides by each row's sum of magnitudes rather than by its diagonal. Any factor below 2 then converges, on
 * any cell and level, and no eigenvalue has to be estimated.
 */
export const RELAXATION = 1.9;

/** The coarsest grid gets this many sweeps instead of an inverse, which a singular matrix would make fragile. */
export const BOTTOM_SWEEPS = 8;
export const BOTTOM_SIDE = 6;

/**
 * From the cell's own grid to the coarsest: two levels at least. Coarse node i lies at fine node 2i. On an odd
 * axis it lies at 2i - 1 instead: one interval then stays short, and the shift pairs up the one that did before.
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
  /** The largest ‖r‖ / ‖f‖ of a load case: at the start, and after each iteration until all have stopped. */
  residuals: AsyncIterable<number>;
  /** [6, 6], at least from the diagonal on: the integral over the cell of one load case's strain times another's stress. */
  energies(): Promise<ArrayLike<number>>;
}
