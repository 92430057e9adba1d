import type { Row } from '@ops/bench';
import { splineWeighting, splineWeightingBackward } from '@ops/spline-conv';
import { type WorkloadName, weightingWorkload } from './workloads.js';

const row = (workload: WorkloadName, backward: boolean): Row => ({
  op: backward ? 'splineWeightingBackward' : 'splineWeighting',
  workload,
  operator: backward ? splineWeightingBackward : splineWeighting,
  make: (size) => weightingWorkload(workload, size, backward),
  tolerance: 1e-5,
});

export const rows: Row[] = [
  row('faust', false),
  row('superpixels', false),
  row('cora', false),
  row('large', false),
  row('faust', true),
  row('large', true),
];
