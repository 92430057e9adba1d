import type { Vector } from '@ops/synthetic/pose';
import { determinant, Matrix, SingularValueDecomposition } from 'ml-matrix';

export interface Aligned {
  centres: number[][];
  /** The RMS distance from the truth. */
  error: number;
}

/** Moves `centres` by the similarity that brings them nearest to `truth` (Umeyama 1991): one camera cannot tell scale. */
export function align(centres: readonly Vector[], truth: readonly Vector[]): Aligned {
  const [from, to] = [centres, truth].map((points) => new Matrix(points.map((point) => [...point])));
  const origin = to.mean('column');
  for (const points of [from, to]) points.center('column');

  const {
    leftSingularVectors: U,
    rightSingularVectors: V,
    diagonal,
  } = new SingularValueDecomposition(from.transpose().mmul(to));
  // Where the best fit would be a reflection, the weakest direction gives way.
  const sign = Math.sign(determinant(U) * determinant(V));
  const rotation = U.mmul(Matrix.diag([1, 1, sign])).mmul(V.transpose());
  const scale = (diagonal[0] + diagonal[1] + sign * diagonal[2]) / from.norm() ** 2;

  const moved = from.mmul(rotation).mul(scale);
  const error = Matrix.sub(moved, to).norm() / Math.sqrt(moved.rows);
  return { centres: moved.addRowVector(origin).to2DArray(), error };
}
