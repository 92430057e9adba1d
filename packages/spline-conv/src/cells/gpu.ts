import type { FloatType, Tensor } from '@ops/core';
import type { Call, Kernel } from '@ops/core/kernel';
import { quadsOf } from '../tiles/rows.js';
import { runInSpans } from '../tiles/spans.js';
import { DEPTH, spansFor, tilingFor } from '../tiles/tiling.js';
import { type Cells, type EdgeRows, ONE_SPAN, productsOf, runCount } from './kernels.js';
import transposeSource from './transpose.wgsl';

const transposeKernel = {
  name: 'transpose',
  source: [transposeSource],
  params: { count: 'u32', rows: 'u32', columns: 'u32' },
  buffers: { matrices: 'read', transposed: 'write' },
} as const satisfies Kernel;

export function transposed(call: Call, weight: Tensor<FloatType>): Tensor<FloatType> {
  const [matrices, rows, columns] = weight.shape;
  const out = call.empty([matrices, columns, rows], weight.dtype);
  call.dispatch(transposeKernel, {
    workgroups: Math.ceil(weight.size / 256),
    buffers: { matrices: weight, transposed: out },
    params: { count: weight.size, rows, columns },
  });
  return out;
}

/** Writes each edge's input times its blend of the weights. */
export function messagesGpu(
  call: Call,
  cells: Cells,
  x: EdgeRows,
  weight: Tensor<FloatType>,
  out: EdgeRows,
): void {
  const { ends, weightIndex, basis, edges, supports } = cells;
  const [, ins, outs] = weight.shape;
  const tiling = tilingFor(edges / ends.size, outs, ins, outs);
  const tiles = runCount(cells, tiling.TILE_ROWS) * Math.ceil(outs / tiling.TILE_COLUMNS);
  const RAGGED = quadsOf(ins) % 4 > 0;
  const dispatch = (tensor: Tensor<FloatType>, spans: number, stagesPerSpan: number): void =>
    call.dispatch(productsOf(cells).messages, {
      workgroups: tiles * spans,
      buffers: {
        ends,
        inRows: x.rows,
        outRows: out.rows,
        weightIndex,
        x: x.tensor,
        weight,
        out: tensor,
        basis,
      },
      params: {
        cells: ends.size,
        runLength: tiling.TILE_ROWS,
        ins,
        outs,
        firstSupport: 0,
        supports,
        edges,
        spans,
        stagesPerSpan,
      },
      defines: { RAGGED, ...tiling, ...cells.defines },
    });
  const stages = Math.ceil((4 * quadsOf(ins) * supports) / DEPTH);
  runInSpans(call, { stages, mostSpans: spansFor(tiling, tiles), dispatch }, out.tensor);
}

/** The gradient of some supports' shares: by edge for a given basis, and by position for a spline's. */
export function gradBasisGpu(
  call: Call,
  cells: Cells,
  { x, weight, gradOut }: { x: EdgeRows; weight: Tensor<FloatType>; gradOut: EdgeRows },
  firstSupport: number,
  supports: number,
): Tensor<FloatType> {
  const { ends, weightIndex } = cells;
  const [, ins, outs] = weight.shape;
  const gradBasis = call.empty([cells.edges, supports], weight.dtype);
  const tiling = tilingFor(cells.edges / ends.size, outs, ins, outs);
  call.dispatch(productsOf(cells).gradBasis, {
    workgroups: gradBasis.size && runCount(cells, tiling.TILE_ROWS),
    buffers: {
      ends,
      inRows: x.rows,
      outRows: gradOut.rows,
      weightIndex,
      x: x.tensor,
      weight,
      gradBasis,
      gradOut: gradOut.tensor,
    },
    params: { cells: ends.size, runLength: tiling.TILE_ROWS, ins, outs, firstSupport, supports, ...ONE_SPAN },
    defines: { BY_EDGE: weightIndex !== undefined, ...tiling, ...cells.defines },
  });
  return gradBasis;
}
