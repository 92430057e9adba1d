import type { Call } from '@ops/core/kernel';
import { readIntrinsics } from '../../cameras.js';
import type { Adjusted, Problem } from '../problem.js';
import { solveCholesky } from './cholesky.js';
import { solveConjugateGradients } from './conjugate-gradients.js';
import { linearise } from './linearise.js';
import { eliminateDepths, substituteBack } from './schur.js';
import { createSystem } from './system.js';
import { moveDepths, movePoses } from './update.js';

export async function adjustCpu(call: Call, problem: Problem): Promise<Adjusted> {
  const { structure, iterations, lambda, solver, pause } = problem;
  const camera = structure.edgeCount > 0 ? readIntrinsics(call, problem) : [];
  const [poses, patches] = [call.copy(problem.poses), call.copy(problem.patches)];
  const state = { poses: call.array(poses), patches: call.array(patches) };
  const system = createSystem(call, structure, patches.shape[0]);

  /** Returns false, having moved nothing, if the iteration fails. */
  const iterate = async (): Promise<boolean> => {
    const { cost, usedEdges, allGated } = call.scope(() => linearise(call, problem, camera, state, system));
    problem.report(cost, usedEdges);
    if (allGated) return false;
    const reduced = eliminateDepths(call, system, lambda);
    const solved =
      solver === 'cholesky'
        ? solveCholesky(call, reduced)
        : await solveConjugateGradients(call, reduced, pause);
    if (!solved) return false;
    const dx = reduced.y;
    const dz = substituteBack(system, dx);
    if (!dx.every(Number.isFinite) || !dz.every(Number.isFinite)) return false;
    movePoses(state, structure.options.t0, dx);
    moveDepths(state, system.layout.patches, dz);
    return true;
  };

  for (let iteration = 0; iteration < iterations; iteration++) {
    const succeeded = await iterate();
    await pause();
    if (!succeeded) return { poses, patches, failedIteration: iteration };
  }
  return { poses, patches };
}
