import type { UpperBlocks } from '../../coupling/cpu.js';
import { CG_MOST_STEPS, CG_TOLERANCE } from '../problem.js';
import { factorise, substitute } from './cholesky.js';
import type { Reduced } from './schur.js';

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let k = 0; k < a.length; k++) sum += a[k] * b[k];
  return sum;
}

/** Adds a block times six entries of x to six of `out`. Its rows are `down` apart in `values`, and its columns `across`. */
function addBlockProduct(
  out: Float64Array,
  to: number,
  values: Float64Array,
  corner: number,
  down: number,
  across: number,
  x: Float64Array,
  from: number,
): void {
  for (let r = 0, at = corner; r < 6; r++, at += down) {
    out[to + r] +=
      values[at] * x[from] +
      values[at + across] * x[from + 1] +
      values[at + 2 * across] * x[from + 2] +
      values[at + 3 * across] * x[from + 3] +
      values[at + 4 * across] * x[from + 4] +
      values[at + 5 * across] * x[from + 5];
  }
}

function multiply({ rows, values }: UpperBlocks, x: Float64Array, out: Float64Array): void {
  out.fill(0);
  rows.forEach((columns, row) => {
    columns.forEach((corner, column) => {
      addBlockProduct(out, 6 * row, values, corner, 6, 1, x, 6 * column);
      if (column !== row) addBlockProduct(out, 6 * column, values, corner, 1, 6, x, 6 * row);
    });
  });
}

/**
 * dx, with the inverse diagonal blocks as the preconditioner. Nothing if one of those blocks, or the curvature
 * along a direction, is not positive, or if the steps run out.
 */
export function solveConjugateGradients({ S, y }: Reduced): Float64Array | undefined {
  const factors = Array.from(S.rows, ([row, columns]) => {
    const corner = columns.get(row) as number;
    return S.values.slice(corner, corner + 36);
  });
  if (!factors.every((block) => factorise(block, 6))) return undefined;

  const residual = y.slice();
  const [dx, z, direction, product] = Array.from({ length: 4 }, () => new Float64Array(y.length));
  /** Updates z, and returns residual · z. */
  const precondition = (): number => {
    z.set(residual);
    for (let row = 0; row < factors.length; row++) substitute(factors[row], 6, z, 6 * row);
    return dot(residual, z);
  };

  let energy = precondition();
  if (!Number.isFinite(energy)) return undefined;
  const goal = CG_TOLERANCE ** 2 * energy;
  direction.set(z);
  for (let step = 0; !(energy <= goal); step++) {
    if (step === CG_MOST_STEPS) return undefined;
    multiply(S, direction, product);
    const curvature = dot(direction, product);
    if (!(curvature > 0)) return undefined;
    const length = energy / curvature;
    for (let k = 0; k < y.length; k++) {
      dx[k] += length * direction[k];
      residual[k] -= length * product[k];
    }
    const previous = energy;
    energy = precondition();
    for (let k = 0; k < y.length; k++) direction[k] = z[k] + (energy / previous) * direction[k];
  }
  return dx;
}
