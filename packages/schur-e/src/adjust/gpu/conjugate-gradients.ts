import { type AsyncCall, type Kernel, splitsSource } from '@ops/core/kernel';
import { BLOCKS_SOURCES } from '../../coupling/blocks.js';
import type { Coupling } from '../../coupling/gpu.js';
import type { Floats } from '../../tensors.js';
import { CG_MOST_STEPS, CG_TOLERANCE } from '../problem.js';
import cgSource from './cg.wgsl';
import factorSource from './cg-factor.wgsl';
import scaleSource from './cg-scale.wgsl';
import stepSource from './cg-step.wgsl';
import unscaleSource from './cg-unscale.wgsl';
import { ADJUST_SOURCES, PARAMS, type Params } from './common.js';
import type { Status } from './status.js';
import statusSource from './status.wgsl';
import type { System } from './system.js';

const factorKernel = {
  name: 'cg-factor',
  source: [factorSource, cgSource, ...BLOCKS_SOURCES, statusSource, ...ADJUST_SOURCES],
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
} as const satisfies Kernel;

const scaleKernel = {
  name: 'cg-scale',
  source: [scaleSource, cgSource, ...ADJUST_SOURCES],
  params: PARAMS,
  buffers: { pairs: 'read', inverses: 'read', matrix: 'write' },
} as const satisfies Kernel;

const stepKernel = {
  name: 'cg-step',
  source: [stepSource, cgSource, splitsSource, statusSource, ...ADJUST_SOURCES],
  params: PARAMS,
  buffers: {
    pairs: 'read',
    rowStarts: 'read',
    matrix: 'read',
    vectors: 'write',
    memory: 'write',
    solution: 'write',
    status: 'write',
  },
} as const satisfies Kernel;

const unscaleKernel = {
  name: 'cg-unscale',
  source: [unscaleSource, cgSource, ...ADJUST_SOURCES],
  params: PARAMS,
  buffers: { inverses: 'read', solution: 'write' },
} as const satisfies Kernel;

/** Every workgroup of a step adds up the dot products of all, so beyond so many they take more frames each. */
const MOST_GROUPS = 4096;
/** The floats of cg-step.wgsl's two copies of its scalars. */
const SCALAR_FLOATS = 10;
const STEPS_PER_SUBMIT = 32;
/** The steps between two reads. The most keeps down those that are recorded in vain. */
const [FEWEST_STEPS, MOST_STEPS] = [16, 256];

/** The GPU stops by itself, so the result does not depend on when the host looks. */
export async function solveByConjugateGradients(
  call: AsyncCall,
  system: System,
  { pairs, rowStarts }: Coupling,
  solution: Floats,
  status: Status,
  params: Params,
): Promise<void> {
  const { freeFrames } = params;
  const ROWS = [4, 8, 16].find((rows) => freeFrames <= rows * MOST_GROUPS) ?? 32;
  const workgroups = Math.ceil(freeFrames / ROWS);
  const scratch = {
    inverses: call.empty([freeFrames, 6, 6], 'float32'),
    vectors: call.empty([2, 6, freeFrames, 4], 'float32'),
    memory: call.empty([SCALAR_FLOATS + 4 * workgroups], 'float32'),
  };
  const buffers = { pairs, rowStarts, solution, status: status.tensor, ...system, ...scratch };
  call.dispatch(factorKernel, {
    workgroups: Math.ceil(freeFrames / 64),
    buffers,
    params,
    defines: { SPARSE: true },
  });
  call.dispatch(scaleKernel, { workgroups: Math.ceil(params.pairs / 64), buffers, params });

  const defines = { ROWS, REDUCTION: Math.round(1 / CG_TOLERANCE), MOST_STEPS: CG_MOST_STEPS };
  // One object for all steps, since the host can set their pace. A dispatch copies its parameters at once.
  const stepParams = { ...params };
  for (let step = 0, wanted = 2 * freeFrames; ; ) {
    for (const end = step + Math.min(Math.max(wanted, FEWEST_STEPS), MOST_STEPS); step < end; step++) {
      stepParams.step = step;
      call.dispatch(stepKernel, { workgroups, buffers, params: stepParams, defines });
      if (step % STEPS_PER_SUBMIT === 0) call.submit();
    }
    const { isSolving, progress } = await status.read();
    if (!isSolving) break;
    wanted = progress < 1 ? step * (Math.log(CG_TOLERANCE ** 2) / Math.log(progress) - 1) : MOST_STEPS;
  }
  call.dispatch(unscaleKernel, { workgroups: Math.ceil(freeFrames / 64), buffers, params });
  for (const tensor of Object.values(scratch)) tensor.dispose();
}
