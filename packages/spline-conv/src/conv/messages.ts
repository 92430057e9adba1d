import type { FloatType, Tensor } from '@ops/core';
import type { Call, Grouped } from '@ops/core/kernel';
import { messagesGpu } from '../cells/gpu.js';
import type { EdgeRows } from '../cells/kernels.js';
import { gather } from '../gather/gpu.js';
import type { SortedEdges } from '../graph/gpu.js';
import { columnRanges, cut, paste } from './columns.js';
import type { Aggregation } from './layer.js';

type Floats = Tensor<FloatType>;

/** Forward it goes from sources to targets. With the weights transposed, gradX goes the other way. */
interface Passing {
  edges: SortedEdges;
  input: EdgeRows;
  weight: Floats;
  /** The edges that each node receives. */
  lists: Grouped;
  aggr: Aggregation;
  own: Floats | undefined;
  bias: Floats | undefined;
}

/** [E, Mout], by edge. */
export function messagesOf(call: Call, edges: SortedEdges, input: EdgeRows, weight: Floats): Floats {
  const messages = call.empty([edges.edges, weight.shape[2]], weight.dtype);
  messagesGpu(call, edges, input, weight, { tensor: messages, rows: edges.order });
  return messages;
}

/** Makes each edge's message and pools them at the nodes, a range of channels at a time if they do not all fit. */
export function passMessages(call: Call, passing: Passing): Floats {
  const { edges, input, lists, aggr } = passing;
  const [, , width] = passing.weight.shape;
  const ranges = columnRanges(call, edges.edges, width);
  if (ranges.length === 1) {
    const values = messagesOf(call, edges, input, passing.weight);
    return gather(call, { lists, values, aggr, own: passing.own, bias: passing.bias });
  }

  const out = call.empty([lists.ends.size, width], passing.weight.dtype);
  for (const range of ranges) {
    call.scope(() => {
      const values = messagesOf(call, edges, input, cut(call, passing.weight, range));
      const [own, bias] = [passing.own, passing.bias].map((tensor) => tensor && cut(call, tensor, range));
      paste(call, out, gather(call, { lists, values, aggr, own, bias }), range);
    });
  }
  return out;
}
