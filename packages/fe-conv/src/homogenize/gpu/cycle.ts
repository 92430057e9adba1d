import type { Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { CASES } from '../method.js';
import { bottomKernel, prolongKernel, restrictKernel, STENCIL_MODES, stencilKernel } from './kernels.js';
import { type Floats, fieldWorkgroups, type Level } from './levels.js';

/** The kernels pass the state of conjugate gradients to each other in these tensors. */
export interface CgState {
  /** Each row is a `Case` of case.wgsl. */
  cases: Tensor<'int32'>;
  /** Each workgroup of stencil.wgsl leaves its part of the dot products here. */
  partials: Floats;
}

/** Writes the level's `output`. */
export function runStencil(
  call: Call,
  { cases, partials }: CgState,
  level: Level,
  mode: keyof typeof STENCIL_MODES,
  u: Floats,
): void {
  const { params, tiling, types, blocks, weights, load, output } = level;
  call.dispatch(stencilKernel, {
    workgroups: tiling.groups,
    buffers: { types, blocks, cases, weights, u, load, out: output, partials: types && partials },
    params: { ...params, mode: STENCIL_MODES[mode] },
    defines: { FINE: types !== undefined, ...tiling.defines },
  });
}

/**
 * Records the V-cycle. It starts from the first level's `load` and its `guess` after one sweep, and writes its
 * `output`.
 */
export function runCycle(call: Call, state: CgState, [level, ...coarser]: Level[]): void {
  const { params, blocks, weights, load, guess, output } = level;
  const { cases } = state;
  const [coarse] = coarser;
  if (!coarse) {
    call.dispatch(bottomKernel, {
      workgroups: CASES,
      buffers: { types: undefined, blocks, cases, weights, load, out: output },
      params,
      defines: { FINE: false },
    });
    return;
  }

  runStencil(call, state, level, 'RESIDUAL', guess);
  call.dispatch(restrictKernel, {
    workgroups: fieldWorkgroups(params.coarseNodes),
    buffers: {
      residual: output,
      coarseLoad: coarse.load,
      cases,
      weights: coarse.weights,
      coarseGuess: coarse.guess,
    },
    params,
  });
  runCycle(call, state, coarser);
  call.dispatch(prolongKernel, {
    workgroups: fieldWorkgroups(params.nodes),
    buffers: { coarseOutput: coarse.output, guess, cases, weights },
    params,
  });
  runStencil(call, state, level, 'SWEEP', guess);
}
