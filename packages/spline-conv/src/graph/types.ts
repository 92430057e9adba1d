import type { FloatType, Tensor } from '@ops/core';
import type { Spline } from '../basis/spline.js';

export interface GraphInputs<D extends FloatType = FloatType> {
  /** [2, E]: the sources, then the targets, in any order of the edges. */
  edgeIndex: Tensor<'int32'>;
  /** [E, D], or [E] for one dimension: each edge's coordinates, as a rule in [0, 1]. */
  pseudo: Tensor<D>;
}

export interface GraphShape {
  nodes: number;
  edges: number;
  spline: Spline;
  pseudoShape: readonly number[];
  dtype: FloatType;
}
