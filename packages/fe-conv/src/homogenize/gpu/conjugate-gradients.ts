import type { Tensor } from '@ops/core';
import { type AsyncCall, type Kernel, splitsSource } from '@ops/core/kernel';
import { CASES } from '../method.js';
import { loadsOf, type Problem } from '../problem.js';
import caseSource from './case.wgsl';
import scalarsSource from './cg-scalars.wgsl';
import { type CgState, runCycle, runStencil } from './cycle.js';
import { initialResidualKernel, updateDirectionKernel, updateSolutionKernel } from './kernels.js';
import { buildLevels, type Floats, fieldWorkgroups, type Level, newField, uploaded } from './levels.js';

const scalarsKernel = {
  name: 'cg-scalars',
  source: [scalarsSource, caseSource, splitsSource],
  constants: { CASES },
  params: { groups: 'u32', afterCycle: 'u32', iteration: 'u32', logRow: 'u32', tolerance: 'f32' },
  buffers: { partials: 'read', cases: 'write', log: 'write' },
} as const satisfies Kernel;

/** These are the words of case.wgsl's struct for a case that is running. */
const INITIAL_CASE = [0, 0, 0, 0, 0, 0, 1];
/** Below this, rounding errors outside the matrix's range take over, and the iteration diverges. */
const MIN_RESIDUAL = 1e-6;
export const LOG_ROWS = 64;

/** Records conjugate gradients, an iteration at a time. A load case that has stopped is left as it is. */
export class ConjugateGradients {
  readonly chi: Floats;
  /** cg-scalars.wgsl writes each iteration to this ring buffer of [LOG_ROWS, 6, 2]. */
  readonly log: Floats;
  readonly tolerance: number;
  readonly #levels: Level[];
  readonly #direction: Floats;
  readonly #state: CgState;
  #iteration = 0;

  constructor(
    private readonly call: AsyncCall,
    problem: Problem,
    types: Tensor<'int32'>,
    tolerance: number,
  ) {
    const nodes = types.size;
    this.tolerance = Math.max(tolerance, MIN_RESIDUAL);
    this.log = call.empty([LOG_ROWS, CASES, 2], 'float32');
    this.#levels = buildLevels(call, problem, types);
    this.#state = {
      cases: call.empty([CASES, INITIAL_CASE.length], 'int32'),
      partials: call.empty([this.#levels[0].tiling.groups, CASES, 2], 'float32'),
    };
    this.#state.cases.write(new Array(CASES).fill(INITIAL_CASE).flat());
    const faceLoads = uploaded(call, loadsOf(problem));
    call.submit();
    this.chi = newField(call, nodes);
    this.#direction = newField(call, nodes);

    const [{ params, weights, load: residual, guess }] = this.#levels;
    call.dispatch(initialResidualKernel, {
      workgroups: fieldWorkgroups(nodes),
      buffers: { weights, types, faceLoads, residual, guess, direction: this.#direction, chi: this.chi },
      params,
    });
    this.#precondition();
  }

  iterate(): void {
    const { call, chi } = this;
    const [fine] = this.#levels;
    const { params, weights, load: residual, guess, output } = fine;
    const [direction, { cases }, workgroups] = [this.#direction, this.#state, fieldWorkgroups(params.nodes)];
    this.#iteration++;
    call.dispatch(updateDirectionKernel, {
      workgroups,
      buffers: { preconditioned: output, direction, cases, weights },
      params,
    });
    runStencil(call, this.#state, fine, 'PRODUCT', direction);
    this.#scalars(false);
    call.dispatch(updateSolutionKernel, {
      workgroups,
      buffers: { direction, product: output, cases, weights, chi, residual, guess },
      params,
    });
    this.#precondition();
  }

  #precondition(): void {
    runCycle(this.call, this.#state, this.#levels);
    this.#scalars(true);
    this.call.submit();
  }

  #scalars(afterCycle: boolean): void {
    const [{ cases, partials }, iteration] = [this.#state, this.#iteration];
    this.call.dispatch(scalarsKernel, {
      workgroups: CASES,
      buffers: { partials, cases, log: this.log },
      params: {
        groups: partials.shape[0],
        afterCycle: Number(afterCycle),
        iteration,
        logRow: iteration % LOG_ROWS,
        tolerance: this.tolerance,
      },
    });
  }
}
