import type { Call, Kernel } from '@ops/core/kernel';
import type { Floats } from '../../tensors.js';
import denseSource from './cholesky.wgsl';
import largeSource from './cholesky-large.wgsl';
import smallSource from './cholesky-small.wgsl';
import { ADJUST_SOURCES, PARAMS, type Params } from './common.js';
import statusSource from './status.wgsl';
import type { System } from './system.js';

const BUFFERS = { matrix: 'write', rightSide: 'write', solution: 'write', status: 'write' } as const;
const smallKernel = {
  name: 'cholesky',
  source: [smallSource, denseSource, statusSource, ...ADJUST_SOURCES],
  params: PARAMS,
  buffers: BUFFERS,
} as const satisfies Kernel;

const largeKernel = {
  name: 'cholesky-pivot',
  source: [largeSource, denseSource, statusSource, ...ADJUST_SOURCES],
  params: PARAMS,
  buffers: BUFFERS,
} as const satisfies Kernel;

/** Past this, a thread's entries no longer fit its registers. It allows 21 frames. */
const LARGEST_TILE = 8;

export function solveByCholesky(
  call: Call,
  system: System,
  solution: Floats,
  status: Floats,
  params: Params,
): void {
  const side = solution.size;
  const buffers = { solution, status, ...system };
  const TILE = Math.ceil((side + 1) / 16);
  if (side > 0 && TILE <= LARGEST_TILE) {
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
    });
  }
}
