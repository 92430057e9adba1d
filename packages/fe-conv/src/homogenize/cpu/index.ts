import type { Call } from '@ops/core/kernel';
import { CHANNELS } from '../../filters/element.js';
import { loadTable, STENCIL, stiffnessTable } from '../../filters/tables.js';
import { typesCpu } from '../../h8-types/cpu.js';
import { CASES, levelSizes, type Solve, type Stopping } from '../method.js';
import { checkRoom, loadsOf, type Problem, sharesOf } from '../problem.js';
import { cycleOf } from './cycle.js';
import { energiesOf } from './energy.js';
import { type Field, Matrix } from './matrix.js';

/** Below this, rounding errors outside the matrix's range take over, and the iteration diverges. */
const LOWEST_RESIDUAL = 1e-12;

const caseOf = (at: number): number => Math.floor((at % CHANNELS) / 3);

function dots(a: Field, b: Field): number[] {
  const sums = new Array(CASES).fill(0);
  for (let at = 0; at < a.length; at++) sums[caseOf(at)] += a[at] * b[at];
  return sums;
}

/** Conjugate gradients from 0. They use up `residual`, which starts as the loads. */
async function* iterate(
  matrix: Matrix,
  residual: Field,
  chi: Field,
  stopping: Stopping,
): AsyncGenerator<number> {
  const precondition = cycleOf(matrix, levelSizes(matrix.size).slice(1));
  const [direction, scratch] = [matrix.field(), matrix.field()];
  const loads = dots(residual, residual);
  const running = loads.map(() => true);
  let alignments = loads.map(() => Infinity);

  for (let iteration = 0; ; iteration++) {
    const shares = dots(residual, residual).map((squares, l) =>
      loads[l] > 0 ? Math.sqrt(squares / loads[l]) : 0,
    );
    for (let l = 0; l < CASES; l++) running[l] &&= shares[l] > Math.max(stopping.tolerance, LOWEST_RESIDUAL);
    yield Math.max(...shares);
    if (iteration === stopping.maxIterations || !running.includes(true)) return;
    // Lets timers and signals through, so that an abort can arrive.
    await new Promise((resolve) => setTimeout(resolve));

    precondition(residual, scratch);
    const earlier = alignments;
    alignments = dots(residual, scratch);
    const kept = running.map((runs, l) => (runs ? alignments[l] / earlier[l] : 0));
    for (let at = 0; at < chi.length; at++) direction[at] = scratch[at] + kept[caseOf(at)] * direction[at];

    matrix.multiply(direction, scratch);
    const curvatures = dots(direction, scratch);
    for (let l = 0; l < CASES; l++) running[l] &&= alignments[l] > 0 && curvatures[l] > 0;
    const steps = running.map((runs, l) => (runs ? alignments[l] / curvatures[l] : 0));
    for (let at = 0; at < chi.length; at++) {
      chi[at] += steps[caseOf(at)] * direction[at];
      residual[at] -= steps[caseOf(at)] * scratch[at];
    }
  }
}

export function solveCpu(call: Call, problem: Problem, stopping: Stopping): Solve {
  checkRoom(call, problem, { field: 8 * CHANNELS, coarseMatrix: 8 * STENCIL });
  const { voxels } = problem;
  const typed = call.empty(voxels.shape, 'int32');
  typesCpu(call, voxels, 'periodic', typed);
  const types = call.array(typed);
  const stencils = stiffnessTable(
    sharesOf(problem, problem.solid, 3),
    sharesOf(problem, problem.background, 3),
  );
  const matrix = new Matrix(voxels.shape, stencils, types);
  const table = loadTable(loadsOf(problem));
  const loads = matrix
    .field()
    .map((_, at) => table[CHANNELS * types[Math.floor(at / CHANNELS)] + (at % CHANNELS)]);
  const chi = matrix.field();
  return {
    residuals: iterate(matrix, loads, chi, stopping),
    energies: async () => energiesOf(problem, types, chi),
  };
}
