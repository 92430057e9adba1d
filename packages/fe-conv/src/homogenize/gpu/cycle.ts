import type { Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { BOTTOM_SIDE, BOTTOM_SWEEPS, CASES } from '../method.js';
import { bottomKernel, prolongKernel, restrictKernel, stencilKernel } from './kernels.js';
import { type Floats, fieldWorkgroups, type Level } from './levels.js';

/** What the kernels tell each other about the load cases. */
export interface Tally {
  /** See case.wgsl. */
  cases: Tensor<'int32'>;
  /** See stencil.wgsl. */
  partials: Floats;
}

/** As in stencil.wgsl. */
const JOBS = { product: 0, residual: 1, sweep: 2 };

/** Writes the level's `answer`. */
export function runStencil(
  call: Call,
  { cases, partials }: Tally,
  level: Level,
  job: keyof typeof JOBS,
  u: Floats,
): void {
  const { params, tiling, types, blocks, weights, load, answer } = level;
  call.dispatch(stencilKernel, {
    workgroups: tiling.groups,
    buffers: { types, blocks, cases, weights, u, load, out: answer, partials: types && partials },
    params: { ...params, job: JOBS[job] },
    defines: { FINE: types !== undefined, ...tiling.defines },
  });
}

/** The V-cycle, from the first level's `load` and its `guess` after one sweep to its `answer`. */
export function runCycle(call: Call, tally: Tally, [level, ...coarser]: Level[]): void {
  const { params, blocks, weights, load, guess, answer } = level;
  const { cases } = tally;
  const [coarse] = coarser;
  if (!coarse) {
    call.dispatch(bottomKernel, {
      workgroups: CASES,
      buffers: { types: undefined, blocks, cases, weights, load, out: answer },
      params,
      defines: { FINE: false, MOST_NODES: BOTTOM_SIDE ** 3, SWEEPS: BOTTOM_SWEEPS },
    });
    return;
  }

  runStencil(call, tally, level, 'residual', guess);
  call.dispatch(restrictKernel, {
    workgroups: fieldWorkgroups(params.coarseNodes),
    buffers: {
      residual: answer,
      coarseLoad: coarse.load,
      cases,
      weights: coarse.weights,
      coarseGuess: coarse.guess,
    },
    params,
  });
  runCycle(call, tally, coarser);
  call.dispatch(prolongKernel, {
    workgroups: fieldWorkgroups(params.nodes),
    buffers: { coarseAnswer: coarse.answer, guess, cases, weights },
    params,
  });
  runStencil(call, tally, level, 'sweep', guess);
}
