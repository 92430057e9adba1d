import type { FloatType, Plan } from '@ops/core';
import { type Call, operate, type PlanKind, type Signature } from '@ops/core/kernel';
import { type CpuPlan, planCpu } from './cpu.js';
import { buildChunks, type GpuPlan } from './gpu.js';
import { chunkLayouts, type Needs, totalBytes } from './layout.js';
import {
  checkRois,
  type Grid,
  ROI_INPUTS,
  ROI_OPTIONS,
  type RoiInputs,
  type RoiOptions,
  type Rois,
} from './rois.js';

/** A plan records which points each voxel keeps. It repeats the options that it was made with. */
export interface RoiPlan extends Plan, Readonly<Required<RoiOptions>> {
  readonly outSize: readonly number[];
}

/** This is a plan's private state. */
export type Planned = { grid: Grid } & (CpuPlan | GpuPlan);

const ROI_PLAN: PlanKind<Planned> = { madeBy: 'planRois' };
const SIGNATURE: Signature = { name: 'planRois', inputs: ROI_INPUTS, options: ROI_OPTIONS };
const EVERYTHING: Needs = { lists: true, hits: true, rows: true, snapshot: true };
const MAX_PLAN_BYTES = 8 * 2 ** 30;

function planGpu(call: Call, rois: Rois): GpuPlan {
  const bytes = totalBytes(rois, EVERYTHING, call.maxBytes);
  if (bytes > MAX_PLAN_BYTES) {
    const advice = 'plan fewer boxes at a time, or pool without a plan';
    call.fail('limit', `the plan needs ${bytes} bytes, but the limit is ${MAX_PLAN_BYTES}; ${advice}`);
  }
  return buildChunks(call, rois, EVERYTHING, chunkLayouts(rois, EVERYTHING, call.maxBytes));
}

/** Sorts the points into the boxes' voxels once, for any number of poolings and backwards. It is a snapshot. */
export function planRois<D extends FloatType>(inputs: RoiInputs<D>, options: RoiOptions): RoiPlan {
  return operate(SIGNATURE, inputs, options, (call) => {
    const rois = checkRois(call);
    const { grid } = rois;
    const sorted = call.device.backend === 'cpu' ? planCpu(call, rois) : planGpu(call, rois);
    return call.plan(
      ROI_PLAN,
      { ...grid.options, outSize: Object.freeze([...grid.outSize]) },
      { grid, ...sorted },
    );
  });
}

/** Returns the plan among a call's inputs, or else the boxes and points that stand in its place. */
export function checkSource(call: Call<Partial<RoiInputs> & { plan?: RoiPlan }>): Rois | Planned {
  if (!call.inputs.has('plan')) return checkRois(call);
  const planned = call.inputs.plan('plan', ROI_PLAN, ROI_INPUTS);
  call.options.agreeWith(planned.grid.options);
  return planned;
}
