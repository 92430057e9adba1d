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

/** [E, Mout], by edge: in `room` if that is given. */
export function messagesOf(
  call: Call,
  edges: SortedEdges,
  input: EdgeRows,
  weight: Floats,
  room?: Floats,
): Floats {
  const shape = [edges.edges, weight.shape[2]];
  const messages = room ? call.view(room, shape) : call.empty(shape, weight.dtype);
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
  // One for all ranges: buffers of two such sizes would push each other out of the pool on every call.
  const room = call.empty([edges.edges, ranges[0].count], out.dtype);
  for (const range of ranges) {
    call.scope(() => {
      const values = messagesOf(call, edges, input, cut(call, passing.weight, range), room);
      const [own, bias] = [passing.own, passing.bias].map((tensor) => tensor && cut(call, tensor, range));
      paste(call, out, gather(call, { lists, values, aggr, own, bias }), range);
    });
  }
  room.dispose();
  return out;
}
