import type { Row } from '@ops/bench';
import { warp, warpBackward } from '@ops/interp-warp';
import { type WorkloadName, warpInputs } from './workloads.js';

const row = (workload: WorkloadName, backward: boolean): Row => ({
  op: backward ? 'warpBackward' : 'warp',
  workload,
  operator: backward ? warpBackward : warp,
  make: (size) => ({ inputs: warpInputs(workload, size, backward) }),
  tolerance: 1e-5,
});

const FORWARD = ['rgb-1080p', 'rgb-4k', 'context-448x256', 'context-720p', 'noise-1080p'] as const;
const BACKWARD = ['rgb-1080p', 'rgb-4k', 'context-720p', 'noise-1080p', 'converge-1080p'] as const;

export const rows: Row[] = [
  ...FORWARD.map((name) => row(name, false)),
  ...BACKWARD.map((name) => row(name, true)),
];
