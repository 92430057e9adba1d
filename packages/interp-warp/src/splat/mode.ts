/**
 * How the pixels that land together are combined: as their `'sum'`, as their mean (`'avg'`), or as a mean weighted by
 * the importance (`'linear'`) or by its exponential (`'soft'`).
 */
export type SplatMode = 'sum' | 'avg' | 'linear' | 'soft';

export const MODES: readonly SplatMode[] = ['sum', 'avg', 'linear', 'soft'];

/** The shaders know a mode by its position in `MODES`. */
export const MODE_CONSTANTS = { SUM: 0, AVG: 1, LINEAR: 2, SOFT: 3 };

/** A mean divides by the total weight plus this, so that a hole gives 0. */
export const EPSILON = 1e-7;
