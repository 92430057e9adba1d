import type { UpperBlocks } from '../../coupling/cpu.js';
import { addEQEt } from '../../eqet/cpu.js';
import { eachRun } from '../../matrix/cpu.js';
import type { System } from './system.js';

const RELATIVE_DAMPING = 1e-4;
const ABSOLUTE_DAMPING = 1;

/** The poses' equations S dx = y, once the depths are eliminated by Q = 1 / (C + lambda). */
export interface Reduced {
  S: UpperBlocks;
  y: Float64Array;
  Q: Float64Array;
}

/** S = B - E Q Eᵀ, damped, and y = g - E Q u. They overwrite B and g. */
export function eliminateDepths(system: System, lambda: number): Reduced {
  const { sources, B: S, E, C, g: y, u } = system;
  const Q = C.map((curvature) => 1 / (curvature + lambda));
  const negatedQ = Q.map((q) => -q);
  addEQEt(S, sources, E, negatedQ);
  eachRun(sources, (row, column, at) => {
    for (let r = 0; r < 6; r++) y[row + r] -= E[at + r] * Q[column] * u[column];
  });
  S.rows.forEach((columns, row) => {
    const corner = columns.get(row) as number;
    for (let at = corner; at < corner + 36; at += 7)
      S.values[at] = S.values[at] * (1 + RELATIVE_DAMPING) + ABSOLUTE_DAMPING;
  });
  return { S, y, Q };
}

/** dz = Q (u - Eᵀ dx). */
export function substituteBack(system: System, { Q }: Reduced, dx: Float64Array): Float64Array {
  const { E } = system;
  const rest = system.u.slice();
  eachRun(system.sources, (row, column, at) => {
    for (let r = 0; r < 6; r++) rest[column] -= E[at + r] * dx[row + r];
  });
  return rest.map((value, column) => Q[column] * value);
}
