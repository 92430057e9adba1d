import type { Call } from '@ops/core/kernel';
import type { UpperBlocks } from '../../coupling/upper-blocks.js';
import { addEQEt } from '../../eqet/cpu.js';
import { eachRun } from '../../matrix/cpu.js';
import { DAMPING } from '../rules.js';
import type { System } from './system.js';

/** The poses' equations S dx = y, once the depths are eliminated. */
export interface Reduced {
  S: UpperBlocks;
  y: Float64Array;
}

/** Overwrites C by -Q = -1 / (C + lambda), B by S = B - E Q Eᵀ with its damping, and g by y = g - E Q u. */
export function eliminateDepths(call: Call, system: System, lambda: number): Reduced {
  const { RELATIVE_DAMPING, ABSOLUTE_DAMPING } = DAMPING;
  const { layout, B: S, E, C: negatedQ, g: y, u } = system;
  for (let column = 0; column < u.length; column++) negatedQ[column] = -1 / (system.C[column] + lambda);
  call.scope(() => addEQEt(call, S, layout, E, negatedQ));
  eachRun(layout, (row, column, at) => {
    for (let r = 0; r < 6; r++) y[row + r] += E[at + r] * negatedQ[column] * u[column];
  });
  for (let row = 0; row < S.frames.length; row++) {
    const offset = 36 * S.rowStarts[row];
    for (let at = offset; at < offset + 36; at += 7)
      S.values[at] = S.values[at] * (1 + RELATIVE_DAMPING) + ABSOLUTE_DAMPING;
  }
  return { S, y };
}

/** Overwrites u by dz = Q (u - Eᵀ dx), and returns it. */
export function substituteBack({ layout, E, C: negatedQ, u: dz }: System, dx: Float64Array): Float64Array {
  eachRun(layout, (row, column, at) => {
    for (let r = 0; r < 6; r++) dz[column] -= E[at + r] * dx[row + r];
  });
  for (let column = 0; column < dz.length; column++) dz[column] *= -negatedQ[column];
  return dz;
}
