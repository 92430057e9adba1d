import type { AsyncCall } from '@ops/core/kernel';
import { CHANNELS } from '../../filters/element.js';
import { loadTable, STENCIL, stiffnessTable } from '../../filters/tables.js';
import { typesCpu } from '../../h8-types/cpu.js';
import { CASES, levelSizes, type Solve, type Stopping } from '../method.js';
import { checkMemory, contributionsOf, loadsOf, type Problem } from '../problem.js';
import { cycleOf } from './cycle.js';
import { energiesOf } from './energy.js';
import { type Field, Matrix } from './matrix.js';

/** Below this, rounding errors outside the matrix's range take over, and the iteration diverges. */
const MIN_RESIDUAL = 1e-12;

function dots(matrix: Matrix, a: Field, b: Field): number[] {
  const sums = new Float64Array(CASES);
  matrix.eachNode((first) => {
    for (let channel = 0; channel < CHANNELS; channel++)
      sums[(channel / 3) | 0] += a[first + channel] * b[first + channel];
  });
  return [...sums];
}

/** Sets `out` to a + factor · b, with a factor for each load case. */
function addScaled(matrix: Matrix, out: Field, a: Field, factors: readonly number[], b: Field): void {
  const byChannel = new Float64Array(CHANNELS).map((_, channel) => factors[Math.floor(channel / 3)]);
  matrix.eachNode((first) => {
    for (let channel = 0; channel < CHANNELS; channel++)
      out[first + channel] = a[first + channel] + byChannel[channel] * b[first + channel];
  });
}

/** Runs conjugate gradients from 0. It overwrites `residual`, which starts as the loads. */
async function* iterate(
  call: AsyncCall,
  matrix: Matrix,
  residual: Field,
  chi: Field,
  stopping: Stopping,
): AsyncGenerator<number> {
  const precondition = cycleOf(matrix, levelSizes(matrix.size).slice(1));
  const [direction, scratch] = [matrix.field(), matrix.field()];
  const loads = dots(matrix, residual, residual);
  const running = loads.map(() => true);
  let rho = loads.map(() => Infinity);

  for (let iteration = 0; ; iteration++) {
    const relative = dots(matrix, residual, residual).map((squares, l) =>
      loads[l] > 0 ? Math.sqrt(squares / loads[l]) : 0,
    );
    for (let l = 0; l < CASES; l++) running[l] &&= relative[l] > Math.max(stopping.tolerance, MIN_RESIDUAL);
    yield Math.max(...relative);
    // The event loop runs here, even after the last iteration, so that an abort or a disposal can end the solve.
    await call.pause();
    if (iteration === stopping.maxIterations || !running.includes(true)) return;

    precondition(residual, scratch);
    const lastRho = rho;
    rho = dots(matrix, residual, scratch);
    const beta = running.map((runs, l) => (runs ? rho[l] / lastRho[l] : 0));
    addScaled(matrix, direction, scratch, beta, direction);

    matrix.multiply(direction, scratch);
    const curvatures = dots(matrix, direction, scratch);
    for (let l = 0; l < CASES; l++) running[l] &&= rho[l] > 0 && curvatures[l] > 0;
    const alpha = running.map((runs, l) => (runs ? rho[l] / curvatures[l] : 0));
    const minusAlpha = alpha.map((step) => -step);
    addScaled(matrix, chi, chi, alpha, direction);
    addScaled(matrix, residual, residual, minusAlpha, scratch);
  }
}

export function solveCpu(call: AsyncCall, problem: Problem, stopping: Stopping): Solve {
  checkMemory(call, problem, 'float64', { field: CHANNELS, coarseMatrix: STENCIL });
  const { voxels } = problem;
  const typed = call.empty(voxels.shape, 'int32');
  typesCpu(call, voxels, 'periodic', typed);
  const types = call.array(typed);
  const stencils = stiffnessTable(
    contributionsOf(problem, problem.solid, 3),
    contributionsOf(problem, problem.background, 3),
  );
  const matrix = new Matrix(voxels.shape, stencils, types);
  const table = loadTable(loadsOf(problem));
  const loads = matrix
    .field()
    .map((_, at) => table[CHANNELS * types[Math.floor(at / CHANNELS)] + (at % CHANNELS)]);
  const chi = matrix.field();
  return {
    residuals: iterate(call, matrix, loads, chi, stopping),
    energies: async () => energiesOf(problem, types, chi),
  };
}
