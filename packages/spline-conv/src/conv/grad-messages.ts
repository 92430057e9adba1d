import type { FloatType, Tensor } from '@ops/core';
import type { Call, Kernel } from '@ops/core/kernel';
import type { EdgeRows } from '../cells/kernels.js';
import endsSource from '../ends.wgsl';
import { gather } from '../gather/gpu.js';
import type { GpuGraph } from '../graph/gpu.js';
import byDegreeSource from './by-degree.wgsl';
import type { Layer } from './layer.js';
import { messagesOf } from './messages.js';
import winnersSource from './winners.wgsl';

const byDegreeKernel = {
  name: 'by-degree',
  source: [byDegreeSource, endsSource],
  params: { count: 'u32', outs: 'u32' },
  buffers: { ends: 'read', gradOut: 'read', out: 'write' },
} as const satisfies Kernel;

const winnersKernel = {
  name: 'winners',
  source: [winnersSource],
  params: byDegreeKernel.params,
  buffers: { order: 'read', targets: 'read', pooled: 'read', gradOut: 'read', messages: 'write' },
} as const satisfies Kernel;

type Floats = Tensor<FloatType>;

function byDegree(call: Call, graph: GpuGraph, gradOut: Floats): Floats {
  const out = call.empty(gradOut.shape, gradOut.dtype);
  call.dispatch(byDegreeKernel, {
    workgroups: Math.ceil(out.size / 256),
    buffers: { ends: graph.byTarget().ends, gradOut, out },
    params: { count: out.size, outs: out.shape[1] },
  });
  return out;
}

/** Makes the messages again, with the forward's bits, and turns each into its share of the maximum's gradient. */
function amongWinners(call: Call, graph: GpuGraph, { x, weight }: Layer, gradOut: Floats): Floats {
  const edges = graph.byCell();
  const messages = messagesOf(call, edges, { tensor: x, rows: edges.sources }, weight);
  for (const aggr of ['max', 'add'] as const) {
    const pooled = gather(call, { lists: graph.byTarget(), values: messages, aggr });
    call.dispatch(winnersKernel, {
      workgroups: Math.ceil(messages.size / 256),
      buffers: { order: edges.order, targets: edges.targets, pooled, gradOut, messages },
      params: { count: messages.size, outs: messages.shape[1] },
      defines: { MARK: aggr === 'max' },
    });
    pooled.dispose();
  }
  return messages;
}

/** The gradient of each edge's message. For a sum or a mean, the edges of a target share one row. */
export function gradMessages(call: Call, graph: GpuGraph, layer: Layer, gradOut: Floats): EdgeRows {
  const { order, targets } = graph.byCell();
  if (layer.aggr === 'max') return { tensor: amongWinners(call, graph, layer, gradOut), rows: order };
  return { tensor: layer.aggr === 'mean' ? byDegree(call, graph, gradOut) : gradOut, rows: targets };
}
