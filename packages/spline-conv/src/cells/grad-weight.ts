import type { FloatType, Tensor } from '@ops/core';
import { type Call, type Kernel, splitsOf, splitsSource, vectorDefines } from '@ops/core/kernel';
import splineSource from '../basis/spline.wgsl';
import { quadsOf } from '../tiles/rows.js';
import { DEPTH, spansFor, tileCount, tilingFor } from '../tiles/tiling.js';
import {
  type Cells,
  type EdgeRows,
  ONE_SPAN,
  PARAMS,
  productsOf,
  RUNS_SOURCES,
  runCount,
} from './kernels.js';
import sumWeightsSource from './sum-weights.wgsl';

const sumWeightsKernel = {
  name: 'sum-weights',
  source: [sumWeightsSource, ...RUNS_SOURCES, splineSource, splitsSource],
  params: PARAMS,
  buffers: { ends: 'read', partials: 'read', gradWeight: 'write' },
} as const satisfies Kernel;

/** What the defines of a given basis lack for spline.wgsl, which it never calls. */
const NO_SPLINE = { DIMENSIONS: 1, DEGREE: 1, SIZES: [1] };
const SHORTEST_RUN = 256;
/** Cells end in short runs, so the GPU is given several times the workgroups that would fill it. */
const WAVES = 4;
const MOST_PARTIAL_BYTES = 256 * 2 ** 20;

/**
 * Each run of edges gives a partial gradient for each support, so the work is even however the edges crowd; then
 * those are summed in order. An entry of the rows is a row's number times `entriesPerRow`, plus anything less.
 */
export function gradWeightGpu(
  call: Call,
  cells: Cells,
  { x, gradOut, entriesPerRow }: { x: EdgeRows; gradOut: EdgeRows; entriesPerRow: number },
  [matrices, ins, outs]: readonly number[],
): Tensor<FloatType> {
  const { ends, basis, edges } = cells;
  if (edges * matrices * ins * outs === 0) return call.zeros([matrices, ins, outs], basis.dtype);
  const gradWeight = call.empty([matrices, ins, outs], basis.dtype);

  // The partials must fit: take fewer supports at a time, and longer runs. One support and one run a cell always do.
  const room = Math.max(Math.floor(Math.min(MOST_PARTIAL_BYTES, call.maxBytes) / (4 * ins * outs)), matrices);
  const step = Math.min(Math.max(Math.floor(room / (2 * matrices)), 1), cells.supports);
  const rows = 4 * quadsOf(ins) * step;
  const tiling = tilingFor(rows, outs, ins, outs);
  const fullRuns = Math.min(
    WAVES * spansFor(tiling, tileCount(tiling, rows, outs)),
    Math.floor(room / step) - matrices + 1,
  );
  const runLength = DEPTH * Math.ceil(Math.max(edges / fullRuns, SHORTEST_RUN) / DEPTH);
  const runs = runCount(cells, runLength);
  const partials = call.empty([runs, step, ins, outs], basis.dtype);
  const vectors = vectorDefines(ins * outs);
  // Each thread looks up the runs of every support, which splitting only repeats.
  const SPLITS = splitsOf((step * gradWeight.size) / vectors.WIDTH, edges / runLength / 4, 64);

  for (let firstSupport = 0; firstSupport < cells.supports; firstSupport += step) {
    const supports = Math.min(step, cells.supports - firstSupport);
    const params = { cells: matrices, runLength, ins, outs, firstSupport, supports, ...ONE_SPAN };
    call.dispatch(productsOf(cells).gradWeight, {
      workgroups: runs * tileCount(tiling, 4 * quadsOf(ins) * supports, outs),
      buffers: {
        ends,
        inRows: x.rows,
        outRows: gradOut.rows,
        x: x.tensor,
        gradOut: gradOut.tensor,
        out: partials,
        basis,
      },
      params,
      defines: { ENTRIES_PER_ROW: entriesPerRow, ...tiling, ...cells.defines },
    });
    call.dispatch(sumWeightsKernel, {
      workgroups: Math.ceil(((gradWeight.size / vectors.WIDTH) * SPLITS) / 256),
      buffers: { ends, partials, gradWeight },
      params,
      defines: { SPLITS, ...vectors, ...NO_SPLINE, ...cells.defines },
    });
  }
  return gradWeight;
}
