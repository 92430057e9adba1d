import type { Call } from '@ops/core/kernel';
import largeSource from './cholesky-large.wgsl';
import smallSource from './cholesky-small.wgsl';
import eliminationSource from './elimination.wgsl';
import { adjustKernel, type Floats, type Params } from './kernels.js';
import statusSource from './status.wgsl';
import type { System } from './system.js';

const BUFFERS = { matrix: 'write', rightSide: 'write', solution: 'write', status: 'write' } as const;
const smallKernel = /* @__PURE__ */ adjustKernel(
  'cholesky',
  [smallSource, eliminationSource, statusSource],
  BUFFERS,
);
const largeKernel = /* @__PURE__ */ adjustKernel(
  'cholesky-pivot',
  [largeSource, eliminationSource, statusSource],
  BUFFERS,
);

/** Workgroup memory comes in steps of so many floats, so that a window that grows compiles few variants. */
const ENTRY_STEP = 2048;

export function solveByCholesky(
  call: Call,
  system: System,
  solution: Floats,
  status: Floats,
  params: Params,
): void {
  const side = solution.size;
  const buffers = { ...system, solution, status };
  const ENTRIES = ENTRY_STEP * Math.ceil((side * (side + 3)) / 2 / ENTRY_STEP);
  if (side > 0 && 4 * ENTRIES <= call.workgroupBytes) {
    call.dispatch(smallKernel, { workgroups: 1, buffers, params, defines: { ENTRIES } });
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
