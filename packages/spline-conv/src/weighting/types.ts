import type { FloatType, Tensor } from '@ops/core';

export interface SplineWeightingInputs<D extends FloatType = FloatType> {
  /** [E, Min]: one row per edge. */
  x: Tensor<D>;
  /** [K, Min, Mout] */
  weight: Tensor<D>;
  /** [E, S]: the coefficient of each matrix that an edge blends. */
  basis: Tensor<D>;
  /** [E, S]: which of the K matrices those are. */
  weightIndex: Tensor<'int32'>;
}

export interface SplineWeightingGradients<D extends FloatType = FloatType> {
  gradX: Tensor<D>;
  gradWeight: Tensor<D>;
  gradBasis: Tensor<D>;
}
