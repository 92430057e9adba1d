import type { Tensor } from '@ops/core';
import { type AsyncCall, type Kernel, splitsSource } from '@ops/core/kernel';
import { CASES } from '../method.js';
import { loadsOf, type Problem } from '../problem.js';
import caseSource from './case.wgsl';
import { runCycle, runStencil, type Tally } from './cycle.js';
import { advanceKernel, startKernel, turnKernel } from './kernels.js';
import { buildLevels, type Floats, fieldWorkgroups, type Level, newField, uploaded } from './levels.js';
import scalarsSource from './scalars.wgsl';

const scalarsKernel = {
  name: 'scalars',
  source: [scalarsSource, caseSource, splitsSource],
  params: { groups: 'u32', afterCycle: 'u32', iteration: 'u32', logRow: 'u32', goal: 'f32' },
  buffers: { partials: 'read', cases: 'write', log: 'write' },
} as const satisfies Kernel;

/** The words of case.wgsl's struct, for a case that is running. */
const FRESH_CASE = [0, 0, 0, 0, 0, 0, 1];
/** Below this, rounding errors outside the matrix's range take over, and the iteration diverges. */
const LOWEST_RESIDUAL = 1e-6;
export const LOG_ROWS = 64;

/** Records conjugate gradients, an iteration at a time. Those after a load case has stopped leave it as it is. */
export class ConjugateGradients {
  readonly chi: Floats;
  /** [LOG_ROWS, 6, 2], by iteration and round again: see scalars.wgsl. */
  readonly log: Floats;
  readonly goal: number;
  readonly #levels: Level[];
  readonly #direction: Floats;
  readonly #tally: Tally;
  #iteration = 0;

  constructor(
    private readonly call: AsyncCall,
    problem: Problem,
    types: Tensor<'int32'>,
    tolerance: number,
  ) {
    const nodes = types.size;
    this.goal = Math.max(tolerance, LOWEST_RESIDUAL);
    this.log = call.empty([LOG_ROWS, CASES, 2], 'float32');
    this.#levels = buildLevels(call, problem, types);
    this.#tally = {
      cases: call.empty([CASES, FRESH_CASE.length], 'int32'),
      partials: call.empty([this.#levels[0].tiling.groups, CASES, 2], 'float32'),
    };
    this.#tally.cases.write(new Array(CASES).fill(FRESH_CASE).flat());
    const faceLoads = uploaded(call, loadsOf(problem));
    call.submit();
    this.chi = newField(call, nodes);
    this.#direction = newField(call, nodes);

    const [{ params, weights, load: residual, guess }] = this.#levels;
    call.dispatch(startKernel, {
      workgroups: fieldWorkgroups(nodes),
      buffers: { weights, types, faceLoads, residual, guess, direction: this.#direction, chi: this.chi },
      params,
    });
    this.#precondition();
  }

  iterate(): void {
    const { call, chi } = this;
    const [fine] = this.#levels;
    const { params, weights, load: residual, guess, answer } = fine;
    const [direction, { cases }, workgroups] = [this.#direction, this.#tally, fieldWorkgroups(params.nodes)];
    this.#iteration++;
    call.dispatch(turnKernel, { workgroups, buffers: { answer, direction, cases, weights }, params });
    runStencil(call, this.#tally, fine, 'product', direction);
    this.#scalars(false);
    call.dispatch(advanceKernel, {
      workgroups,
      buffers: { direction, product: answer, cases, weights, chi, residual, guess },
      params,
    });
    this.#precondition();
  }

  #precondition(): void {
    runCycle(this.call, this.#tally, this.#levels);
    this.#scalars(true);
    this.call.submit();
  }

  #scalars(afterCycle: boolean): void {
    const [{ cases, partials }, iteration] = [this.#tally, this.#iteration];
    this.call.dispatch(scalarsKernel, {
      workgroups: CASES,
      buffers: { partials, cases, log: this.log },
      params: {
        groups: partials.shape[0],
        afterCycle: Number(afterCycle),
        iteration,
        logRow: iteration % LOG_ROWS,
        goal: this.goal,
      },
    });
  }
}
