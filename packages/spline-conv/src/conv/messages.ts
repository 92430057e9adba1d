import type { FloatType, Tensor } from '@ops/core';
import type { Call, Grouped } from '@ops/core/kernel';
import type { Aggregation } from '../aggregation.js';
import { messagesGpu } from '../cells/gpu.js';
import type { EdgeRows } from '../cells/kernels.js';
import { gather } from '../gather/gpu.js';
import type { SortedEdges } from '../graph/gpu.js';
import { columnRanges, sliceColumns, writeColumns } from './columns.js';

type Floats = Tensor<FloatType>;

/** In the forward, messages go from sources to targets. With the weights transposed, gradX goes the other way. */
interface MessagePassing {
  edges: SortedEdges;
  input: EdgeRows;
  weight: Floats;
  /** Each node's segment has the edges that it receives. */
  segments: Grouped;
  aggr: Aggregation;
  addend: Floats | undefined;
  bias: Floats | undefined;
}

/** Computes the messages, [E, Mout] by edge, into `scratch` if that is given. */
export function messagesOf(
  call: Call,
  edges: SortedEdges,
  input: EdgeRows,
  weight: Floats,
  scratch?: Floats,
): Floats {
  const shape = [edges.edges, weight.shape[2]];
  const messages = scratch ? call.view(scratch, shape) : call.empty(shape, weight.dtype);
  messagesGpu(call, edges, input, weight, { tensor: messages, rows: edges.order });
  return messages;
}

/** Makes each edge's message and pools them at the nodes, a range of channels at a time if they do not all fit. */
export function passMessages(call: Call, passing: MessagePassing): Floats {
  const { edges, input, segments, aggr } = passing;
  const [, , width] = passing.weight.shape;
  const ranges = columnRanges(call, edges.edges, width);
  if (ranges.length === 1) {
    const values = messagesOf(call, edges, input, passing.weight);
    return gather(call, { segments, values, aggr, addend: passing.addend, bias: passing.bias });
  }

  const out = call.empty([segments.ends.size, width], passing.weight.dtype);
  // All ranges use one buffer, since buffers of two such sizes would push each other out of the pool on every call.
  const scratch = call.empty([edges.edges, ranges[0].count], out.dtype);
  for (const range of ranges) {
    call.scope(() => {
      const values = messagesOf(call, edges, input, sliceColumns(call, passing.weight, range), scratch);
      const [addend, bias] = [passing.addend, passing.bias].map(
        (tensor) => tensor && sliceColumns(call, tensor, range),
      );
      writeColumns(call, out, gather(call, { segments, values, aggr, addend, bias }), range);
    });
  }
  scratch.dispose();
  return out;
}
