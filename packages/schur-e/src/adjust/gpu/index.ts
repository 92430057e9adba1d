import type { AsyncCall } from '@ops/core/kernel';
import { SMALLEST_NORMAL } from '../../cameras.js';
import { findCoupling } from '../../coupling/gpu.js';
import { paramsOf } from '../../matrix/gpu.js';
import { FEW_FRAMES } from '../../plan/structure.js';
import type { Floats } from '../../tensors.js';
import type { Adjusted, Problem } from '../problem.js';
import { solveByCholesky } from './cholesky.js';
import { solveByConjugateGradients } from './conjugate-gradients.js';
import { loadState, unloadState, updateState } from './state.js';
import { COST_ROWS, Status } from './status.js';
import { buildSystem, TERM_FLOATS } from './system.js';

async function withoutEdges(call: AsyncCall, problem: Problem): Promise<Adjusted> {
  const { poses, patches, iterations } = problem;
  for (let iteration = 1; iteration <= iterations; iteration++) {
    problem.report(0, 0);
    if (iteration % COST_ROWS === 0) await problem.pause();
  }
  return { poses: call.copy(poses), patches: call.copy(patches) };
}

/** With Cholesky's method on a few frames, it waits once for every `COST_ROWS` iterations. Gives nothing if the plan was a wrong guess. */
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
    step: 0,
    ...paramsOf(structure, tables, sparse),
  };
  // These grow with the graph rather than with the inputs.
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
  const iterationsPerRead = t1 - t0 <= FEW_FRAMES || sparse ? COST_ROWS : 1;

  while (status.begun < iterations && status.failedIteration === undefined && !status.isVoid) {
    const params = { ...first, iteration: status.begun++ };
    const system = buildSystem(call, workspace, params);
    if (sparse) await solveByConjugateGradients(call, system, sparse, solution, status, params);
    else solveByCholesky(call, system, solution, status.tensor, params);
    updateState(call, workspace, solution, params);
    system.matrix.dispose();
    system.rightSide.dispose();
    if (status.begun === iterations) break;
    if (status.begun % iterationsPerRead === 0) await status.read();
    else call.submit();
  }

  // The last iteration as a rule succeeds, so its results go with the read that tells.
  const adjusted = unloadState(call, problem, workspace, { ...first, iteration: status.begun });
  await status.read();
  if (status.isVoid) return undefined;
  const { failedIteration } = status;
  if (failedIteration === undefined) return adjusted;
  return {
    ...unloadState(call, problem, workspace, { ...first, iteration: failedIteration }),
    failedIteration,
  };
}
