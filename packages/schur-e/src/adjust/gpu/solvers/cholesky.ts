import type { Call, Kernel } from '@ops/core/kernel';
import type { Floats, Ints } from '../../../tensors.js';
import { MAX_CHOLESKY_TILE } from '../../../thresholds.js';
import { STATUS_SOURCES } from '../status.js';
import type { System } from '../system.js';
import denseSource from './cholesky.wgsl';
import largeSource from './cholesky-large.wgsl';
import smallSource from './cholesky-small.wgsl';
import { PARAMS, type Params, SOLVER_SOURCES } from './params.js';

/** The small kernel's threads form a square with this many along a side. */
const SIDE = 16;
const BUFFERS = { matrix: 'write', rightSide: 'write', solution: 'write', status: 'write' } as const;

const smallKernel = {
  name: 'cholesky',
  source: [smallSource, denseSource, ...STATUS_SOURCES, ...SOLVER_SOURCES],
  params: PARAMS,
  buffers: BUFFERS,
  constants: { SIDE },
} as const satisfies Kernel;

const largeKernel = {
  name: 'cholesky-pivot',
  source: [largeSource, denseSource, ...STATUS_SOURCES, ...SOLVER_SOURCES],
  params: PARAMS,
  buffers: BUFFERS,
} as const satisfies Kernel;

export function solveByCholesky(
  call: Call,
  system: System,
  solution: Floats,
  status: Ints,
  params: Params,
): void {
  const side = solution.size;
  const buffers = { solution, status, ...system };
  // The right-hand side is one more column.
  const TILE = Math.ceil((side + 1) / SIDE);
  if (side > 0 && TILE <= MAX_CHOLESKY_TILE) {
    call.dispatch(smallKernel, { workgroups: 1, buffers, params, defines: { TILE } });
    return;
  }
  for (let step = 0; step < side; step++) {
    const below = side - 1 - step;
    call.dispatch(largeKernel, {
      workgroups: Math.max(below, 1),
      buffers,
      params: { ...params, step },
      defines: { LAST: below === 0 },
      // A pivot reads and writes only the triangle below it.
      work: below > 0 ? { bytes: 4 * below * below } : undefined,
    });
  }
}
