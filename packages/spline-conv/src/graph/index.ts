import type { FloatType, Plan, Tensor } from '@ops/core';
import { type Call, operate, type PlanKind, type Signature } from '@ops/core/kernel';
import { checkPseudo, checkSpline, SPLINE_OPTIONS, type SplineOptions } from '../basis/spline.js';
import { CpuGraph } from './cpu.js';
import { allOrders, type GpuGraph, lazyGraph, type Orders } from './gpu.js';
import type { GraphInputs, GraphShape } from './types.js';

/**
 * A plan has a graph's edges, located in a spline and sorted. It serves every layer with that spline, whatever its
 * channels.
 */
export interface GraphPlan extends Plan {
  readonly numNodes: number;
  readonly numEdges: number;
}

/** A checked graph builds nothing until a backend asks for it, so that every other check can come first. */
export interface Graph {
  shape: GraphShape;
  onCpu(): CpuGraph;
  onGpu(): GpuGraph;
}

const GRAPH_PLAN: PlanKind<Graph> = { madeBy: 'planGraph' };
const SIGNATURE: Signature = {
  name: 'planGraph',
  inputs: ['edgeIndex', 'pseudo'],
  options: ['numNodes', ...SPLINE_OPTIONS, 'aggr'],
};

function checkEdges(call: Call<Partial<GraphInputs>>, nodes: number): Graph {
  const edgeIndex = call.inputs.int('edgeIndex', [2, 'E']);
  const pseudo = checkPseudo(call);
  const spline = checkSpline(call, pseudo);
  const inputs = { edgeIndex, pseudo };
  const shape = { nodes, edges: pseudo.shape[0], spline, pseudoShape: pseudo.shape, dtype: pseudo.dtype };
  return {
    shape,
    onCpu: () => new CpuGraph(call, inputs, shape),
    onGpu: () => lazyGraph(call, inputs, shape),
  };
}

/**
 * Makes the state of a plan, which owns the tensors in `orders`. It holds on to nothing else of the call that made
 * it.
 */
function readyGraph(shape: GraphShape, orders: CpuGraph | Orders): Graph & { orders: object } {
  const getters = Object.entries(orders).map(([name, order]) => [name, () => order]);
  const onGpu = Object.fromEntries(getters) as GpuGraph;
  return { shape, orders, onCpu: () => orders as CpuGraph, onGpu: () => onGpu };
}

/**
 * Checks and sorts a graph once, for any number of layers and backwards. It is a snapshot. It serves every `aggr`,
 * and takes that option only so that a layer's options can be passed whole.
 */
export function planGraph<D extends FloatType>(
  inputs: GraphInputs<D>,
  options: SplineOptions & { numNodes: number; aggr?: string },
): GraphPlan {
  return operate(SIGNATURE, inputs, options, (call) => {
    const graph = checkEdges(call, call.options.integer('numNodes', { min: 0 }));
    return call.plan(
      GRAPH_PLAN,
      { numNodes: graph.shape.nodes, numEdges: graph.shape.edges },
      readyGraph(
        graph.shape,
        call.device.backend === 'cpu' ? graph.onCpu() : allOrders(call, graph.onGpu(), graph.shape),
      ),
    );
  });
}

/** Checks the plan among a call's inputs, or else the edges that stand in its place, for the nodes of `x`. */
export function checkGraph(
  call: Call<Partial<GraphInputs> & { plan?: GraphPlan }>,
  x: Tensor<FloatType>,
): Graph {
  const [nodes] = x.shape;
  if (!call.inputs.has('plan')) {
    const numNodes = call.options.integer('numNodes', { min: 0, fallback: nodes });
    if (numNodes !== nodes) call.options.refuse('numNodes', `${nodes}, the rows of x`);
    return checkEdges(call, nodes);
  }

  const graph = call.inputs.plan('plan', GRAPH_PLAN, SIGNATURE.inputs);
  const { shape } = graph;
  if (nodes !== shape.nodes) call.fail('shape', `x has ${nodes} rows, but the plan has ${shape.nodes} nodes`);
  if (x.dtype !== shape.dtype)
    call.fail('dtype', `x is ${x.dtype}, but the plan was made from ${shape.dtype}`);
  call.options.agreeWith({ numNodes: nodes });
  call.options.agreeWith(shape.spline.options);
  return graph;
}
