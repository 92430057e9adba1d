import type { AsyncCall } from '@ops/core/kernel';
import { typesGpu } from '../../h8-types/gpu.js';
import { CASES, type Solve, type Stopping } from '../method.js';
import type { Problem } from '../problem.js';
import { energiesOf } from './energy.js';
import { ConjugateGradients, LOG_ROWS } from './gradients.js';

/** Hardly a cell takes fewer iterations. A huge one starts with only as many as make this many nodes. */
const [FIRST_BATCH, FIRST_BATCH_NODES] = [10, 2 ** 25];
/** About how long progress, or an abort, may have to wait after the first batch. */
const LONGEST_BATCH_MS = 200;

/**
 * Records iterations in batches, and reads their log after each. A batch is as long as the last one's progress says
 * is still needed. The GPU stops each load case itself, so the result does not depend on the batches.
 */
async function* follow(
  call: AsyncCall,
  solver: ConjugateGradients,
  maxIterations: number,
): AsyncGenerator<number> {
  const residuals: number[] = [];
  let batch = Math.min(FIRST_BATCH, Math.ceil(FIRST_BATCH_NODES / solver.chi.shape[0]));
  for (let recorded = 0; ; ) {
    const startMs = performance.now();
    batch = Math.min(batch, maxIterations - recorded);
    for (const end = recorded + batch; recorded < end; recorded++) solver.iterate();
    const log = await call.read(solver.log);
    const affordable = (batch * LONGEST_BATCH_MS) / (performance.now() - startMs);

    while (residuals.length <= recorded) {
      const row = 2 * CASES * (residuals.length % LOG_ROWS);
      const column = (offset: number): number =>
        Math.max(...Array.from({ length: CASES }, (_, l) => log[row + 2 * l + offset]));
      const [residual, running] = [column(0), column(1)];
      residuals.push(residual);
      yield residual;
      if (running === 0 || residuals.length > maxIterations) return;
    }
    const rate = Math.log(residuals[recorded - batch] / residuals[recorded]) / batch;
    const needed = rate > 0 ? Math.log(residuals[recorded] / solver.goal) / rate : Infinity;
    batch = Math.max(1, Math.ceil(Math.min(needed, affordable, 2 * recorded, LOG_ROWS)));
  }
}

export function solveGpu(call: AsyncCall, problem: Problem, { tolerance, maxIterations }: Stopping): Solve {
  const { shape, size } = problem.voxels;
  const bytes = 16 * CASES * size;
  if (bytes > call.maxBytes) {
    const advice =
      "createDevice({ limits: 'adapter' }) gives the most that the adapter allows; the CPU backend has no such limit";
    call.fail(
      'limit',
      `a grid of ${shape.join(' × ')} needs ${bytes} bytes in one tensor, but the limit is ${call.maxBytes}; ${advice}`,
    );
  }
  const types = call.empty(problem.voxels.shape, 'int32');
  typesGpu(call, problem.voxels, 'periodic', types);
  const solver = new ConjugateGradients(call, problem, types, tolerance);
  return {
    residuals: follow(call, solver, maxIterations),
    energies: () => call.read(energiesOf(call, problem, types, solver.chi)),
  };
}
