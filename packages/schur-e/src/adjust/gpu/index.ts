import type { AsyncCall } from '@ops/core/kernel';
import { SMALLEST_NORMAL } from '../../cameras.js';
import { findCoupling } from '../../coupling/gpu.js';
import { paramsOf } from '../../matrix/gpu.js';
import type { Floats } from '../../tensors.js';
import { MAX_DENSE_FRAMES } from '../../thresholds.js';
import type { Adjusted, Problem } from '../problem.js';
import { solveByCholesky } from './solvers/cholesky.js';
import { solveByConjugateGradients } from './solvers/conjugate-gradients.js';
import { solverParams } from './solvers/params.js';
import { loadState, storeState, updateState } from './state.js';
import { RING_ITERATIONS, Status } from './status.js';
import { buildSystem, TERM_FLOATS } from './system.js';

async function withoutEdges(call: AsyncCall, problem: Problem): Promise<Adjusted> {
  const { poses, patches, iterations } = problem;
  for (let iteration = 1; iteration <= iterations; iteration++) {
    problem.report(0, 0);
    if (iteration % RING_ITERATIONS === 0) await problem.pause();
  }
  return { poses: call.copy(poses), patches: call.copy(patches) };
}

/**
 * With Cholesky's method on a dense system, this waits once for every `RING_ITERATIONS` iterations. It returns nothing
 * if a speculative plan was invalid.
 */
export async function adjustGpu(call: AsyncCall, problem: Problem): Promise<Adjusted | undefined> {
  const { structure, iterations, lambda, imageSize } = problem;
  const { tables } = structure;
  if (!tables) return withoutEdges(call, problem);

  const { patchesPerFrame, t0, t1 } = structure.options;
  const sparse =
    problem.solver === 'cg' && t1 > t0
      ? (structure.coupling ?? (await findCoupling(call, structure, tables)))
      : undefined;
  const [[frames], [blocks], columns] = [problem.poses.shape, structure.blocks.shape, structure.patches.size];
  const first = {
    frames,
    blocks,
    firstRepeat: tables.firstRepeat ?? 0,
    // A subnormal lambda could be flushed to 0, and a patch whose edges are all gated would then fail the iteration.
    lambda: lambda > 0 ? Math.max(lambda, SMALLEST_NORMAL) : 0,
    imageWidth: imageSize?.[0] ?? -1,
    imageHeight: imageSize?.[1] ?? -1,
    iteration: 0,
    ...paramsOf(structure, tables, sparse),
  };
  // These sizes grow with the graph, so the inputs' own sizes do not bound them.
  call.fits([blocks, Math.max(6 * patchesPerFrame, TERM_FLOATS)], 'float32');
  if (sparse) call.fits([first.pairs, 6, 6], 'float32');
  const status = new Status(call, first.sources, iterations, problem.report);
  const floats = (...shape: number[]): Floats => call.empty(shape, 'float32');
  const workspace = {
    e: { values: floats(blocks, patchesPerFrame, 6), rows: 6 * (t1 - t0), columns, ...structure },
    tables,
    sparse,
    target: problem.target as Floats,
    weight: problem.weight as Floats,
    state: loadState(call, problem, status.tensor, first),
    status: status.tensor,
    terms: floats(blocks, TERM_FLOATS),
    factors: floats(2, columns),
  };
  const solution = floats(t1 - t0, 6);
  const iterationsPerRead = t1 - t0 <= MAX_DENSE_FRAMES || sparse ? RING_ITERATIONS : 1;

  while (status.begun < iterations && status.failedIteration === undefined && !status.isPlanInvalid) {
    const params = { ...first, iteration: status.begun++ };
    const system = buildSystem(call, workspace, params);
    if (sparse) await solveByConjugateGradients(call, system, sparse, solution, status, solverParams(params));
    else solveByCholesky(call, system, solution, status.tensor, solverParams(params));
    updateState(call, workspace, solution, params);
    system.matrix.dispose();
    system.rightSide.dispose();
    if (status.begun === iterations) break;
    if (status.begun % iterationsPerRead === 0) await status.read();
    else call.submit();
  }

  // The last iteration usually succeeds, so its results are recorded before the read that confirms it.
  const adjusted = storeState(call, problem, workspace, { ...first, iteration: status.begun });
  await status.read();
  if (status.isPlanInvalid) return undefined;
  const { failedIteration } = status;
  if (failedIteration === undefined) return adjusted;
  return {
    ...storeState(call, problem, workspace, { ...first, iteration: failedIteration }),
    failedIteration,
  };
}
