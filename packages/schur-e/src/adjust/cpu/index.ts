import type { Call } from '@ops/core/kernel';
import type { Adjusted, Problem } from '../problem.js';
import { solveCholesky } from './cholesky.js';
import { solveConjugateGradients } from './conjugate-gradients.js';
import { linearise } from './linearise.js';
import { eliminateDepths, substituteBack } from './schur.js';
import { createSystem } from './system.js';
import { moveDepths, movePoses } from './update.js';

export async function adjustCpu(call: Call, problem: Problem): Promise<Adjusted> {
  const { structure, iterations, lambda, solver } = problem;
  const [poses, patches] = [call.copy(problem.poses), call.copy(problem.patches)];
  const state = { poses: call.array(poses), patches: call.array(patches) };
  const system = createSystem(call, structure);

  for (let iteration = 0; iteration < iterations; iteration++) {
    // A turn of the event loop lets an abort arrive.
    if (iteration > 0) await new Promise((resolve) => setTimeout(resolve));
    problem.report(linearise(call, problem, state, system));
    const reduced = eliminateDepths(system, lambda);
    const dx = solver === 'cholesky' ? solveCholesky(call, reduced) : solveConjugateGradients(reduced);
    const dz = dx && substituteBack(system, reduced, dx);
    if (!dx?.every(Number.isFinite) || !dz?.every(Number.isFinite))
      return { poses, patches, failedIteration: iteration };
    movePoses(state, structure.options.t0, dx);
    moveDepths(state, call.array(structure.patches), dz);
  }
  return { poses, patches };
}
