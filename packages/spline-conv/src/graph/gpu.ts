import type { FloatType, Tensor } from '@ops/core';
import { type Call, type Grouped, groupByKey, type Kernel } from '@ops/core/kernel';
import { expandGpu, locateGpu } from '../basis/gpu.js';
import { splineDefines } from '../basis/spline.js';
import type { Cells } from '../cells/kernels.js';
import { favoursSpread } from '../conv/route.js';
import endsSource from '../ends.wgsl';
import arrangeSource from './arrange.wgsl';
import { edgesGpu } from './edges.js';
import type { GraphInputs, GraphShape } from './index.js';
import listTermsSource from './list-terms.wgsl';
import spreadRowsSource from './spread-rows.wgsl';

const arrangeKernel = {
  name: 'arrange-edges',
  source: [arrangeSource],
  params: { edges: 'u32', dimensions: 'u32' },
  buffers: {
    order: 'read',
    sources: 'read',
    targets: 'read',
    fractions: 'read',
    sortedSources: 'write',
    sortedTargets: 'write',
    sortedFractions: 'write',
  },
} as const satisfies Kernel;

const spreadRowsKernel = {
  name: 'spread-rows',
  source: [spreadRowsSource],
  params: { terms: 'u32', supports: 'u32', matrices: 'u32' },
  buffers: { sources: 'read', rows: 'write' },
} as const satisfies Kernel;

const listTermsKernel = {
  name: 'list-terms',
  source: [listTermsSource, endsSource],
  params: { terms: 'u32', supports: 'u32' },
  buffers: {
    order: 'read',
    basis: 'read',
    others: 'read',
    ends: 'read',
    rows: 'write',
    shares: 'write',
    meanShares: 'write',
  },
} as const satisfies Kernel;

type Ints = Tensor<'int32'>;
type Floats = Tensor<FloatType>;

/** The edges in the order of their cells, with the number, source and target of each. */
export interface SortedEdges extends Cells {
  order: Ints;
  sources: Ints;
  targets: Ints;
}

/** Lists of terms. `order` has the row that each reads; each comes with its share, and with that divided by its target's degree. */
export interface TermLists extends Grouped {
  shares: Floats;
  meanShares: Floats | undefined;
}

/** The orders of a graph's edges. Those of a plan exist already; otherwise each is built when first asked for. */
export interface GpuGraph {
  byTarget(): Grouped;
  bySource(): Grouped;
  byCell(): SortedEdges;
  /** For each target, rows of the spread. */
  termsByTarget(): TermLists;
  /** For each row of the spread, targets. */
  termsByRow(): TermLists;
}

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

export function lazyGraph(
  call: Call,
  { edgeIndex, pseudo }: GraphInputs,
  { nodes, edges, spline }: GraphShape,
): GpuGraph {
  // The orders have an end for each node, or for each matrix.
  call.fits([Math.max(nodes, spline.matrices)], 'int32');
  const { sources, targets } = edgesGpu(call, edgeIndex, nodes);
  const located = locateGpu(call, spline, pseudo);
  const { matrices, supports } = spline;
  const terms = edges * supports;
  const byTarget = once(() => groupByKey(call, targets, nodes));

  const byCell = once((): SortedEdges => {
    const { order, ends } = groupByKey(call, located.cells, matrices);
    const [sortedSources, sortedTargets] = [call.empty([edges], 'int32'), call.empty([edges], 'int32')];
    const sortedFractions = call.empty(pseudo.shape, pseudo.dtype);
    call.dispatch(arrangeKernel, {
      workgroups: Math.ceil(edges / 256),
      buffers: {
        order,
        sources,
        targets,
        fractions: located.fractions,
        sortedSources,
        sortedTargets,
        sortedFractions,
      },
      params: { edges, dimensions: spline.cells.length },
    });
    const defines = splineDefines(spline);
    return {
      ends,
      basis: sortedFractions,
      edges,
      supports,
      defines,
      order,
      sources: sortedSources,
      targets: sortedTargets,
    };
  });

  const expanded = once(() => {
    const [basis, rows] = [call.empty([terms], pseudo.dtype), call.empty([terms], 'int32')];
    expandGpu(call, spline, located, { basis, weightIndex: rows });
    call.dispatch(spreadRowsKernel, {
      workgroups: Math.ceil(terms / 256),
      buffers: { sources, rows },
      params: { terms, supports, matrices },
    });
    return { basis, rows };
  });

  const termLists = ({ order, ends }: Grouped, reversed: boolean): TermLists => {
    const { basis, rows: spreadRows } = expanded();
    const [rows, shares] = [call.empty([terms], 'int32'), call.empty([terms], pseudo.dtype)];
    const meanShares = reversed ? call.empty([terms], pseudo.dtype) : undefined;
    const others = reversed ? targets : spreadRows;
    call.dispatch(listTermsKernel, {
      workgroups: Math.ceil(terms / 256),
      buffers: { order, basis, others, ends: byTarget().ends, rows, shares, meanShares },
      params: { terms, supports },
      defines: { REVERSED: reversed },
    });
    return { order: rows, ends, shares, meanShares };
  };

  return {
    byTarget,
    bySource: once(() => groupByKey(call, sources, nodes)),
    byCell,
    termsByTarget: once(() => termLists(byTarget(), false)),
    termsByRow: once(() => termLists(groupByKey(call, expanded().rows, nodes * matrices), true)),
  };
}

export type Orders = Partial<{ [Name in keyof GpuGraph]: ReturnType<GpuGraph[Name]> }>;

/** Every order that a layer on this graph may ask for. */
export function allOrders(call: Call, graph: GpuGraph, shape: GraphShape): Orders {
  const edges = { byTarget: graph.byTarget(), bySource: graph.bySource(), byCell: graph.byCell() };
  if (!favoursSpread(shape, call.maxBytes)) return edges;
  return { termsByTarget: graph.termsByTarget(), termsByRow: graph.termsByRow(), ...edges };
}
