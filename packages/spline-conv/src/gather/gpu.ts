import type { FloatType, Tensor } from '@ops/core';
import { type Call, type Grouped, type Kernel, searchSource, splitsOf, splitsSource } from '@ops/core/kernel';
import type { Aggregation } from '../conv/layer.js';
import endsSource from '../ends.wgsl';
import { elementOf, quadsOf, rowSources, widthOf } from '../tiles/rows.js';
import chunksSource from './chunks.wgsl';
import gatherSource from './gather.wgsl';
import termsSource from './terms.wgsl';

const chunksKernel = {
  name: 'gather-chunks',
  source: [
    chunksSource,
    /* @__PURE__ */ searchSource('over'),
    termsSource,
    splitsSource,
    .../* @__PURE__ */ rowSources({ values: 'passed' }, 'outs'),
  ],
  params: { lists: 'u32', terms: 'u32', termsPerEdge: 'u32', outs: 'u32', firstOwnRow: 'u32' },
  buffers: { ends: 'read', rows: 'read', shares: 'read', values: 'read', out: 'write' },
} as const satisfies Kernel;

const gatherKernel = {
  name: 'gather',
  source: [
    gatherSource,
    endsSource,
    termsSource,
    splitsSource,
    .../* @__PURE__ */ rowSources({ values: 'passed', chunks: 'outs', own: 'passed', bias: 'outs' }, 'outs'),
  ],
  params: chunksKernel.params,
  buffers: { ...chunksKernel.buffers, chunks: 'read', own: 'read', bias: 'read' },
} as const satisfies Kernel;

const CHUNK = 512;
const CHUNK_SPLITS = 16;
/** While no thread can get more terms than this, the rare long list is not worth a dispatch on every call. */
const MOST_SERIAL_TERMS = 2 ** 17;
/** Real graphs have nodes with many times the mean degree. */
const SKEW = 4;

export interface Gather {
  /** Its `order` has the rows of `values` in each list. */
  lists: Grouped;
  /** [rows, columns] */
  values: Tensor<FloatType>;
  /** Of the result, if `values` and `own` are packed: see rows.ts. */
  width?: number;
  aggr: Aggregation;
  /** A factor for each term. */
  shares?: Tensor<FloatType>;
  /** The lists' ends, and a mean, count edges. Default: 1. */
  termsPerEdge?: number;
  /** About the most terms that a list can have. Default: all. */
  longest?: number;
  /** Has a row to add to each list's result, from `firstOwnRow` on. */
  own?: Tensor<FloatType>;
  firstOwnRow?: number;
  bias?: Tensor<FloatType>;
}

/** Reduces each list to one row. An empty one gives 0. */
export function gather(call: Call, args: Gather): Tensor<FloatType> {
  const { values, aggr, shares, own, bias, termsPerEdge = 1, firstOwnRow = 0 } = args;
  const { ends, order: rows } = args.lists;
  const [, rowLength] = values.shape;
  const { width = rowLength } = args;
  const [OUT_WIDTH, Outs] = [widthOf(width), elementOf(width)];
  const [PASSED_WIDTH, Passed] = [widthOf(rowLength), elementOf(rowLength)];
  const [lists, terms, quads] = [ends.size, rows.size, quadsOf(width)];
  const params = { lists, terms, termsPerEdge, outs: width, firstOwnRow };
  const [MAX, WEIGHTED] = [aggr === 'max', shares !== undefined];

  const SPLITS = splitsOf(lists * quads, (SKEW * terms) / lists, 16);
  const chunkCount = Math.floor(terms / CHUNK);
  const chunked =
    (args.longest ?? terms) / SPLITS > MOST_SERIAL_TERMS && 4 * chunkCount * width <= call.maxBytes;
  const chunks = chunked ? call.empty([chunkCount, width], values.dtype) : undefined;
  if (chunks) {
    call.dispatch(chunksKernel, {
      workgroups: Math.ceil((chunkCount * quads * CHUNK_SPLITS) / 256),
      buffers: { ends, rows, shares, values, out: chunks },
      params,
      defines: { OUT_WIDTH, Outs, PASSED_WIDTH, Passed, MAX, WEIGHTED, CHUNK, SPLITS: CHUNK_SPLITS },
    });
  }

  const out = call.empty([lists, width], values.dtype);
  call.dispatch(gatherKernel, {
    workgroups: Math.ceil((lists * quads * SPLITS) / 256),
    buffers: { ends, rows, shares, values, out, chunks, own, bias },
    params,
    defines: {
      OUT_WIDTH,
      Outs,
      PASSED_WIDTH,
      Passed,
      MAX,
      WEIGHTED,
      CHUNK,
      SPLITS,
      CHUNKED: chunked,
      MEAN: aggr === 'mean',
      HAS_OWN: own !== undefined,
      HAS_BIAS: bias !== undefined,
    },
  });
  return out;
}
