import type { FloatType, Tensor } from '@ops/core';
import { type Defines, type Kernel, searchSource } from '@ops/core/kernel';
import splineSource from '../basis/spline.wgsl';
import endsSource from '../ends.wgsl';
import { productSources } from '../tiles/tiling.js';
import edgesSource from './edges.wgsl';
import givenBlendSource from './given-blend.wgsl';
import gradBasisSource from './grad-basis.wgsl';
import gradWeightSource from './grad-weight.wgsl';
import messagesSource from './messages.wgsl';
import runsSource from './runs.wgsl';
import splineBlendSource from './spline-blend.wgsl';

/** The `Params` of runs.wgsl. */
export const PARAMS = {
  cells: 'u32',
  runLength: 'u32',
  ins: 'u32',
  outs: 'u32',
  firstSupport: 'u32',
  supports: 'u32',
  edges: 'u32',
  spans: 'u32',
  stagesPerSpan: 'u32',
} as const;

export const RUNS_SOURCES = [runsSource, endsSource, /* @__PURE__ */ searchSource('begun')];

/** For the kernels that do not cut their sums. */
export const ONE_SPAN = { edges: 0, spans: 1, stagesPerSpan: 0 } as const;

const EDGE_BUFFERS = {
  ends: 'read',
  inRows: 'read',
  outRows: 'read',
  weightIndex: 'read',
  x: 'read',
} as const;

type Products = Record<'messages' | 'gradBasis' | 'gradWeight', Kernel>;

function productsWith(...blend: string[]): Products {
  const shared = [...blend, edgesSource, ...RUNS_SOURCES];
  return {
    messages: {
      name: 'messages',
      source: [messagesSource, ...shared, ...productSources({ x: 'ins', weight: 'outs' }, 'outs')],
      params: PARAMS,
      buffers: { ...EDGE_BUFFERS, weight: 'read', out: 'write', basis: 'read' },
    },
    gradBasis: {
      name: 'grad-basis',
      source: [gradBasisSource, ...shared, ...productSources({ x: 'ins', weight: 'outs', gradOut: 'outs' })],
      params: PARAMS,
      buffers: { ...EDGE_BUFFERS, weight: 'read', gradBasis: 'write', gradOut: 'read' },
    },
    gradWeight: {
      name: 'grad-weight',
      source: [gradWeightSource, ...shared, ...productSources({ x: 'ins', gradOut: 'outs' }, 'outs')],
      params: PARAMS,
      buffers: { ...EDGE_BUFFERS, gradOut: 'read', out: 'write', basis: 'read' },
    },
  };
}

const PRODUCTS = {
  spline: /* @__PURE__ */ productsWith(splineBlendSource, splineSource),
  given: /* @__PURE__ */ productsWith(givenBlendSource),
};

/** Edges sorted by cell, with how they blend their matrices: see spline-blend.wgsl and given-blend.wgsl. */
export interface Cells {
  ends: Tensor<'int32'>;
  /** A given basis by edge, or a spline's fractions by position. */
  basis: Tensor<FloatType>;
  /** Without it, the blend is a spline's. */
  weightIndex?: Tensor<'int32'>;
  edges: number;
  supports: number;
  defines: Defines;
}

/** A tensor, and which of its rows belongs to each position of the sorted edges. */
export interface EdgeRows {
  tensor: Tensor<FloatType>;
  rows: Tensor<'int32'>;
}

export const productsOf = ({ weightIndex }: Cells): Products =>
  weightIndex ? PRODUCTS.given : PRODUCTS.spline;

/** At least as many as the numbers that runs.wgsl gives out. */
export const runCount = ({ edges, ends }: Cells, runLength: number): number =>
  Math.ceil(edges / runLength) + ends.size - 1;
