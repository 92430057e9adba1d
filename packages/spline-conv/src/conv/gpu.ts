import type { FloatType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { spread } from '../dense/gpu.js';
import { gather } from '../gather/gpu.js';
import { favoursSpread } from '../graph/gpu.js';
import type { Layer } from './layer.js';
import { passMessages } from './messages.js';

const MOST_SPREAD_BYTES = 256 * 2 ** 20;

/**
 * There are two orders of the same sums. With few matrices, every node is multiplied by them all (the spread), and
 * edges only blend those rows. With many, edges are sorted by cell and multiplied by their own S matrices.
 */
export function usesSpread(call: Call, { graph, weight, aggr }: Layer): boolean {
  const [matrices, ins, outs] = weight.shape;
  const bytes = 4 * (matrices + 1) * Math.max(graph.shape.nodes, ins) * outs;
  return (
    aggr !== 'max' &&
    bytes <= Math.min(MOST_SPREAD_BYTES, call.maxBytes) &&
    favoursSpread(graph.shape, call.maxBytes)
  );
}

export function convGpu(call: Call, layer: Layer): Tensor<FloatType> {
  const { x, weight, rootWeight, bias, aggr } = layer;
  const graph = layer.graph.onGpu();
  if (usesSpread(call, layer)) {
    const { nodes, spline } = layer.graph.shape;
    const lists = graph.termsByTarget();
    const values = spread(call, { x, weight, rootWeight });
    return gather(call, {
      lists,
      values,
      aggr,
      bias,
      shares: lists.shares,
      termsPerEdge: spline.supports,
      own: rootWeight && values,
      firstOwnRow: nodes * spline.matrices,
    });
  }

  const edges = graph.byCell();
  const lists = graph.byTarget();
  const own = rootWeight && spread(call, { x, weight: undefined, rootWeight });
  return passMessages(call, {
    edges,
    input: { tensor: x, rows: edges.sources },
    weight,
    lists,
    aggr,
    own,
    bias,
  });
}
