// There are two orders of the same sums. With few matrices, every node is multiplied by them all (the spread), and
// edges only blend those rows. With many, edges are sorted by cell and multiplied by their own S matrices.
import type { Call } from '@ops/core/kernel';
import type { GraphShape } from '../graph/index.js';
import { quadsOf } from '../tiles/rows.js';
import type { Layer } from './layer.js';

/** Where multiplying every node by every matrix does at most this share of the work of going edge by edge, it wins. */
const SPREAD_ADVANTAGE = 0.6;
/** A plan keeps 20 bytes for each. */
const MOST_LISTED_TERMS = 2 ** 24;
const MOST_SPREAD_BYTES = 2 ** 30;

/** Whether the layer may go through the spread, as far as the graph decides that. */
export function favoursSpread({ nodes, edges, spline }: GraphShape, maxBytes: number): boolean {
  const terms = edges * spline.supports;
  return (
    terms > 0 &&
    nodes > 0 &&
    nodes * (spline.matrices + 1) <= SPREAD_ADVANTAGE * terms &&
    terms <= Math.min(MOST_LISTED_TERMS, maxBytes / 4)
  );
}

export function usesSpread(call: Call, { graph, weight, aggr }: Layer): boolean {
  const [matrices, ins, outs] = weight.shape;
  const bytes = 4 * (matrices + 1) * Math.max(graph.shape.nodes, ins) * 4 * quadsOf(outs);
  return (
    aggr !== 'max' &&
    bytes <= Math.min(MOST_SPREAD_BYTES, call.maxBytes) &&
    favoursSpread(graph.shape, call.maxBytes)
  );
}
