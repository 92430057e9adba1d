import type { FloatType, Tensor } from '@ops/core';
import type { Call, Kernel } from '@ops/core/kernel';
import type { EdgeRows } from '../cells/kernels.js';
import endsSource from '../ends.wgsl';
import { gather } from '../gather/gpu.js';
import type { GpuGraph } from '../graph/gpu.js';
import { WORKGROUP_SIZE, workgroupsFor } from '../workgroup.js';
import gradMaxSource from './grad-max.wgsl';
import gradMeanSource from './grad-mean.wgsl';
import type { Layer } from './layer.js';
import { messagesOf } from './messages.js';

const gradMeanKernel = {
  name: 'grad-mean',
  source: [gradMeanSource, endsSource],
  params: { count: 'u32', outs: 'u32' },
  buffers: { ends: 'read', gradOut: 'read', out: 'write' },
  constants: { WORKGROUP_SIZE },
} as const satisfies Kernel;

const gradMaxKernel = {
  name: 'grad-max',
  source: [gradMaxSource],
  params: gradMeanKernel.params,
  buffers: { order: 'read', targets: 'read', pooled: 'read', gradOut: 'read', messages: 'write' },
  constants: { WORKGROUP_SIZE },
} as const satisfies Kernel;

type Floats = Tensor<FloatType>;

function gradMean(call: Call, graph: GpuGraph, gradOut: Floats): Floats {
  const out = call.empty(gradOut.shape, gradOut.dtype);
  call.dispatch(gradMeanKernel, {
    workgroups: workgroupsFor(out.size),
    buffers: { ends: graph.byTarget().ends, gradOut, out },
    params: { count: out.size, outs: out.shape[1] },
  });
  return out;
}

/** Recomputes the messages with the forward's bits, and turns each into its part of the maximum's gradient. */
function gradMax(call: Call, graph: GpuGraph, { x, weight }: Layer, gradOut: Floats): Floats {
  const edges = graph.byCell();
  const messages = messagesOf(call, edges, { tensor: x, rows: edges.sources }, weight);
  for (const aggr of ['max', 'add'] as const) {
    const pooled = gather(call, { segments: graph.byTarget(), values: messages, aggr });
    call.dispatch(gradMaxKernel, {
      workgroups: workgroupsFor(messages.size),
      buffers: { order: edges.order, targets: edges.targets, pooled, gradOut, messages },
      params: { count: messages.size, outs: messages.shape[1] },
      defines: { MARK: aggr === 'max' },
    });
    pooled.dispose();
  }
  return messages;
}

/** Gives the gradient of each edge's message. For a sum or a mean, the edges of a target share one row. */
export function gradMessages(call: Call, graph: GpuGraph, layer: Layer, gradOut: Floats): EdgeRows {
  const { order, targets } = graph.byCell();
  if (layer.aggr === 'max') return { tensor: gradMax(call, graph, layer, gradOut), rows: order };
  return { tensor: layer.aggr === 'mean' ? gradMean(call, graph, gradOut) : gradOut, rows: targets };
}
