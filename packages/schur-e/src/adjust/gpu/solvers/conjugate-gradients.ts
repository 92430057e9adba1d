import { type AsyncCall, type Kernel, splitsSource } from '@ops/core/kernel';
import { BLOCKS_SOURCES } from '../../../coupling/blocks.js';
import type { Coupling } from '../../../plan/structure.js';
import type { Floats } from '../../../tensors.js';
import { workgroupsFor } from '../../../threads.js';
import { MAX_CG_STEPS_PER_READ, MAX_CG_WORKGROUPS } from '../../../thresholds.js';
import { CG_MAX_STEPS, CG_TOLERANCE } from '../../problem.js';
import { STATUS_SOURCES, type Status } from '../status.js';
import type { System } from '../system.js';
import cgSource from './cg.wgsl';
import factorSource from './cg-factor.wgsl';
import scaleSource from './cg-scale.wgsl';
import stepSource from './cg-step.wgsl';
import unscaleSource from './cg-unscale.wgsl';
import { PARAMS, type Params, SOLVER_SOURCES } from './params.js';

/** The blocks in a tile of the scaled matrix. */
const TILE = 64;
/** The workgroup size of the kernels that give each frame a thread. */
const THREADS = 64;
/** The words that precede the partial dot products in cg-step.wgsl's `Recurrence`. */
const SCALAR_WORDS = 10;
const STEPS_PER_SUBMIT = 32;
const MIN_STEPS_PER_READ = 16;

const factorKernel = {
  name: 'cg-factor',
  source: [factorSource, cgSource, ...BLOCKS_SOURCES, ...STATUS_SOURCES, ...SOLVER_SOURCES],
  params: PARAMS,
  buffers: {
    pairs: 'read',
    matrix: 'read',
    rightSide: 'read',
    inverses: 'write',
    vectors: 'write',
    solution: 'write',
    status: 'write',
  },
  constants: { TILE, THREADS, SPARSE: true },
} as const satisfies Kernel;

const scaleKernel = {
  name: 'cg-scale',
  source: [scaleSource, cgSource, ...SOLVER_SOURCES],
  params: PARAMS,
  buffers: { pairs: 'read', inverses: 'read', matrix: 'write' },
  constants: { TILE },
} as const satisfies Kernel;

const stepKernel = {
  name: 'cg-step',
  source: [stepSource, cgSource, splitsSource, ...STATUS_SOURCES, ...SOLVER_SOURCES],
  params: PARAMS,
  buffers: {
    pairs: 'read',
    rowStarts: 'read',
    matrix: 'read',
    vectors: 'write',
    recurrence: 'write',
    solution: 'write',
    status: 'write',
  },
  constants: {
    TILE,
    SCALAR_WORDS,
    REDUCTION: /* @__PURE__ */ Math.round(1 / CG_TOLERANCE),
    MAX_STEPS: CG_MAX_STEPS,
  },
} as const satisfies Kernel;

const unscaleKernel = {
  name: 'cg-unscale',
  source: [unscaleSource, cgSource, ...SOLVER_SOURCES],
  params: PARAMS,
  buffers: { inverses: 'read', solution: 'write' },
  constants: { TILE, THREADS },
} as const satisfies Kernel;

/** The GPU detects convergence itself, so the result does not depend on when the host reads the status. */
export async function solveByConjugateGradients(
  call: AsyncCall,
  system: System,
  { pairs, rowStarts }: Coupling,
  solution: Floats,
  status: Status,
  params: Params,
): Promise<void> {
  const { freeFrames } = params;
  const ROWS = [4, 8, 16].find((rows) => freeFrames <= rows * MAX_CG_WORKGROUPS) ?? 32;
  const workgroups = workgroupsFor(freeFrames, ROWS);
  const scratch = {
    inverses: call.empty([freeFrames, 6, 6], 'float32'),
    vectors: call.empty([2, 6, freeFrames, 4], 'float32'),
    recurrence: call.empty([SCALAR_WORDS + 4 * workgroups], 'float32'),
  };
  const buffers = { pairs, rowStarts, solution, status: status.tensor, ...system, ...scratch };
  const perFrame = { workgroups: workgroupsFor(freeFrames, THREADS), buffers, params };
  call.dispatch(factorKernel, perFrame);
  call.dispatch(scaleKernel, { workgroups: workgroupsFor(params.pairs, TILE), buffers, params });

  // The host can be the bottleneck, so all steps share one launch. A dispatch copies its parameters at once.
  const launch = { workgroups, buffers, params: { ...params }, defines: { ROWS } };
  for (let step = 0, expected = 2 * freeFrames; ; ) {
    const end = step + Math.min(Math.max(expected, MIN_STEPS_PER_READ), MAX_CG_STEPS_PER_READ);
    for (; step < end; step++) {
      launch.params.step = step;
      call.dispatch(stepKernel, launch);
      if (step % STEPS_PER_SUBMIT === 0) call.submit();
    }
    const { isSolving, progress } = await status.read();
    if (!isSolving) break;
    // The rate of convergence so far predicts the steps that remain.
    expected = progress < 1 ? step * (Math.log(CG_TOLERANCE ** 2) / Math.log(progress) - 1) : Infinity;
  }
  call.dispatch(unscaleKernel, perFrame);
  for (const tensor of Object.values(scratch)) tensor.dispose();
}
