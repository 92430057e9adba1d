import type { Row } from '@ops/bench';
import {
  type PoolInputs,
  type PoolMode,
  type PoolOptions,
  roiawarePool3d,
  roiawarePool3dBackward,
} from '@ops/roiaware-pool3d';
import { poolWorkload, type WorkloadName } from './workloads.js';

const forward = (mode: PoolMode, workload: WorkloadName): Row => ({
  op: `roiawarePool3d:${mode}`,
  workload,
  operator: roiawarePool3d,
  make: (size) => poolWorkload(workload, size, mode, false),
  tolerance: mode === 'max' ? 0 : 1e-6,
});

const backward = (workload: WorkloadName): Row => ({
  op: 'roiawarePool3dBackward:max',
  workload,
  operator: roiawarePool3dBackward,
  make: (size) => poolWorkload(workload, size, 'max', true),
  prepare: ({ gradOut, ...inputs }, options: PoolOptions<'max'>) => ({
    ...inputs,
    gradOut,
    ...roiawarePool3d(inputs as unknown as PoolInputs, { ...options, want: ['argmax'] }),
  }),
  tolerance: 1e-6,
});

export const rows: Row[] = [
  forward('max', 'kitti-14'),
  forward('max', 'waymo-scale'),
  forward('avg', 'kitti-12'),
  backward('kitti-14'),
  backward('waymo-scale'),
];
