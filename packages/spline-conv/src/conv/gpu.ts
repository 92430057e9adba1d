import type { FloatType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { gather } from '../gather/gpu.js';
import { transformsFirst } from '../graph/route.js';
import { transform } from '../transform/gpu.js';
import type { Layer } from './layer.js';
import { passMessages } from './messages.js';

export function convGpu(call: Call, layer: Layer): Tensor<FloatType> {
  const { x, weight, rootWeight, bias, aggr } = layer;
  const graph = layer.graph.onGpu();
  if (transformsFirst(layer.graph.shape, weight.shape, aggr, call.maxBytes)) {
    const { nodes, spline } = layer.graph.shape;
    const segments = graph.termsByTarget();
    const values = transform(call, { x, weight, rootWeight }, true);
    return gather(call, {
      segments,
      values,
      width: weight.shape[2],
      aggr,
      bias,
      scales: segments.scales,
      termsPerEdge: spline.taps,
      addend: rootWeight && values,
      firstAddendRow: nodes * spline.matrices,
    });
  }

  const edges = graph.byCell();
  const segments = graph.byTarget();
  const addend = rootWeight && transform(call, { x, weight: undefined, rootWeight }, false);
  return passMessages(call, {
    edges,
    input: { tensor: x, rows: edges.sources },
    weight,
    segments,
    aggr,
    addend,
    bias,
  });
}
