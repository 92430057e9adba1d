import type { FloatType, Tensor } from '@ops/core';
import { type Call, sumRows } from '@ops/core/kernel';
import { gradPseudoGpu } from '../basis/gpu.js';
import { gradBasisGpu, transposed } from '../cells/gpu.js';
import { gradWeightGpu } from '../cells/grad-weight.js';
import type { EdgeRows } from '../cells/kernels.js';
import { gradStack, gradXOfSpread } from '../dense/gpu.js';
import { gather } from '../gather/gpu.js';
import type { GpuGraph } from '../graph/gpu.js';
import { columnRanges, cut, paste } from './columns.js';
import { gradMessages } from './grad-messages.js';
import type { Layer, SplineConvGradients, Wanted } from './layer.js';
import { passMessages } from './messages.js';
import { usesSpread } from './route.js';

type Floats = Tensor<FloatType>;
type Gradients = Partial<SplineConvGradients>;

interface Backward {
  graph: GpuGraph;
  layer: Layer;
  gradOut: Floats;
  want: Wanted;
}

/** Adds to `earlier` if there is one. */
function gradPseudoOf(call: Call, { graph, layer }: Backward, gradOut: EdgeRows, earlier?: Floats): Floats {
  const { spline, pseudoShape } = layer.graph.shape;
  const edges = graph.byCell();
  const gradPseudo = earlier ?? call.empty(pseudoShape, layer.x.dtype);
  const operands = { x: { tensor: layer.x, rows: edges.sources }, weight: layer.weight, gradOut };
  for (const { first, count } of columnRanges(call, edges.edges, spline.supports)) {
    const gradBasis = gradBasisGpu(call, edges, operands, first, count);
    const adds = earlier !== undefined || first > 0;
    gradPseudoGpu(call, spline, {
      fractions: edges.basis,
      gradBasis,
      firstSupport: first,
      order: edges.order,
      gradPseudo,
      adds,
    });
    gradBasis.dispose();
  }
  return gradPseudo;
}

/** The gradients that pass through the messages. Those of x and pseudo are added to `earlier`'s. */
function throughMessages(call: Call, backward: Backward, earlier: Gradients): Gradients {
  const { graph, layer, want } = backward;
  const edges = graph.byCell();
  const input = gradMessages(call, graph, layer, backward.gradOut);
  const grads: Gradients = {};
  if (want.has('gradX')) {
    const weight = transposed(call, layer.weight);
    grads.gradX = passMessages(call, {
      edges,
      input,
      weight,
      lists: graph.bySource(),
      aggr: 'add',
      own: earlier.gradX,
      bias: undefined,
    });
  }
  if (want.has('gradWeight')) {
    const operands = { x: { tensor: layer.x, rows: edges.sources }, gradOut: input, entriesPerRow: 1 };
    grads.gradWeight = gradWeightGpu(call, edges, operands, layer.weight.shape);
  }
  if (want.has('gradPseudo')) grads.gradPseudo = gradPseudoOf(call, backward, input, earlier.gradPseudo);
  return grads;
}

/** A maximum needs a row for each edge, and so may have to take its channels a range at a time. */
function throughMessagesInRanges(call: Call, backward: Backward, earlier: Gradients): Gradients {
  const { graph, layer, want } = backward;
  const ranges = columnRanges(call, layer.graph.shape.edges, layer.weight.shape[2]);
  if (layer.aggr !== 'max' || ranges.length === 1) return throughMessages(call, backward, earlier);

  const gradWeight = want.has('gradWeight') ? call.empty(layer.weight.shape, layer.weight.dtype) : undefined;
  // Built out here, to outlive each range's scope.
  for (const order of [graph.byCell, graph.byTarget, graph.bySource]) order();
  let grads = earlier;
  for (const range of ranges) {
    const before = grads;
    grads = call.scope(() => {
      const [weight, gradOut] = [cut(call, layer.weight, range), cut(call, backward.gradOut, range)];
      const part = throughMessages(call, { ...backward, layer: { ...layer, weight }, gradOut }, before);
      if (gradWeight) paste(call, gradWeight, part.gradWeight as Floats, range);
      return { gradX: part.gradX, gradPseudo: part.gradPseudo };
    });
    before.gradX?.dispose();
  }
  return { ...grads, gradWeight };
}

function byCells(call: Call, backward: Backward): Gradients {
  const { layer, gradOut, want } = backward;
  const root = { x: layer.x, weight: undefined, rootWeight: layer.rootWeight, gradOut };
  const gradX = layer.rootWeight && want.has('gradX') ? gradXOfSpread(call, root) : undefined;
  const needsMessages = want.has('gradX') || want.has('gradWeight') || want.has('gradPseudo');
  const grads = needsMessages ? throughMessagesInRanges(call, backward, { gradX }) : {};
  if (want.has('gradRootWeight')) [grads.gradRootWeight] = gradStack(call, root);
  return grads;
}

function bySpread(call: Call, backward: Backward): Gradients {
  const { graph, layer, gradOut, want } = backward;
  const grads: Gradients = {};
  const wantsStack = want.has('gradWeight') || want.has('gradRootWeight');
  if (wantsStack || want.has('gradX')) {
    const lists = graph.termsByRow();
    const shares = layer.aggr === 'mean' ? lists.meanShares : lists.shares;
    const gradSpread = gather(call, {
      lists,
      values: gradOut,
      aggr: 'add',
      shares,
      longest: layer.graph.shape.edges,
    });
    const stack = { x: layer.x, weight: layer.weight, rootWeight: layer.rootWeight, gradSpread, gradOut };
    if (want.has('gradX')) grads.gradX = gradXOfSpread(call, stack);
    if (wantsStack) [grads.gradWeight, grads.gradRootWeight] = gradStack(call, stack);
  }
  if (want.has('gradPseudo'))
    grads.gradPseudo = gradPseudoOf(call, backward, gradMessages(call, graph, layer, gradOut));
  return grads;
}

export function convBackwardGpu(call: Call, layer: Layer, gradOut: Floats, want: Wanted): Gradients {
  const backward = { graph: layer.graph.onGpu(), layer, gradOut, want };
  const grads = (usesSpread(call, layer) ? bySpread : byCells)(call, backward);
  if (want.has('gradBias')) {
    grads.gradBias = call.empty([gradOut.shape[1]], gradOut.dtype);
    sumRows(call, gradOut, grads.gradBias);
  }
  if (layer.x.shape.length === 1) grads.gradX &&= call.view(grads.gradX, layer.x.shape);
  const wanted: Gradients = {};
  for (const name of want) wanted[name] = grads[name];
  return wanted;
}
