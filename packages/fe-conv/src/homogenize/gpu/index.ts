import type { AsyncCall } from '@ops/core/kernel';
import { typesGpu } from '../../h8-types/gpu.js';
import type { Solve, Stopping } from '../method.js';
import { checkMemory, type Problem } from '../problem.js';
import { iterateInBatches } from './batches.js';
import { ConjugateGradients } from './conjugate-gradients.js';
import { energiesOf } from './energy.js';
import { NODE_FLOATS } from './levels.js';

export function solveGpu(
  call: AsyncCall,
  problem: Problem,
  { tolerance, maxIterations }: Stopping,
  signal: AbortSignal | undefined,
): Solve {
  checkMemory(call, problem, 'float32', NODE_FLOATS);
  const types = call.empty(problem.voxels.shape, 'int32');
  typesGpu(call, problem.voxels, 'periodic', types);
  const solver = new ConjugateGradients(call, problem, types, tolerance);
  return {
    residuals: iterateInBatches(call, solver, maxIterations, signal),
    energies: () => call.read(energiesOf(call, problem, types, solver.chi)),
  };
}
