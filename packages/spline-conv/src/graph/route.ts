// A layer's sums can run in two orders. With few matrices it transforms first: it multiplies every node by every
// matrix, and edges only combine those rows. With many, it sorts the edges by cell and multiplies each cell's edges by
// their S matrices.
import type { Aggregation } from '../aggregation.js';
import { MAX_LISTED_TERMS, MAX_TRANSFORM_WORK, MAX_TRANSFORMED_BYTES } from '../thresholds.js';
import { vec4Count } from '../tiles/rows.js';
import type { GraphShape } from './types.js';

/** Tests the conditions on the graph alone, which are all that a plan can know. */
export function favoursTransformFirst({ nodes, edges, spline }: GraphShape, maxBytes: number): boolean {
  const terms = edges * spline.taps;
  return (
    terms > 0 &&
    nodes > 0 &&
    nodes * (spline.matrices + 1) <= MAX_TRANSFORM_WORK * terms &&
    terms <= Math.min(MAX_LISTED_TERMS, maxBytes / 4)
  );
}

/** Chooses the order for a layer with a weight of this shape. */
export function transformsFirst(
  graph: GraphShape,
  [matrices, ins, outs]: readonly number[],
  aggr: Aggregation,
  maxBytes: number,
): boolean {
  const bytes = 4 * (matrices + 1) * Math.max(graph.nodes, ins) * 4 * vec4Count(outs);
  return (
    aggr !== 'max' &&
    bytes <= Math.min(MAX_TRANSFORMED_BYTES, maxBytes) &&
    favoursTransformFirst(graph, maxBytes)
  );
}
