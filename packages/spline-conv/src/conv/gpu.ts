import type { FloatType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { spread } from '../dense/gpu.js';
import { gather } from '../gather/gpu.js';
import type { Layer } from './layer.js';
import { passMessages } from './messages.js';
import { usesSpread } from './route.js';

export function convGpu(call: Call, layer: Layer): Tensor<FloatType> {
  const { x, weight, rootWeight, bias, aggr } = layer;
  const graph = layer.graph.onGpu();
  if (usesSpread(call, layer)) {
    const { nodes, spline } = layer.graph.shape;
    const lists = graph.termsByTarget();
    const values = spread(call, { x, weight, rootWeight }, true);
    return gather(call, {
      lists,
      values,
      width: weight.shape[2],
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
  const own = rootWeight && spread(call, { x, weight: undefined, rootWeight }, false);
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
