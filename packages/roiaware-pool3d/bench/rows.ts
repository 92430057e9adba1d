import type { Row } from '@ops/bench';
import type { Tensor } from '@ops/core';
import {
  type PoolInputs,
  type PoolMode,
  planRois,
  pointsInBoxes,
  type RoiOptions,
  roiawarePool3d,
  roiawarePool3dBackward,
  roiawarePool3dSparse,
} from '@ops/roiaware-pool3d';
import { featuresOf, gradOutOf, sceneOf, type WorkloadName } from './workloads.js';

type Floats = Tensor<'float32'>;

const forward = (mode: PoolMode, workload: WorkloadName): Row => ({
  op: `roiawarePool3d:${mode}`,
  workload,
  operator: roiawarePool3d,
  make(size) {
    const { rois, points, options, note } = sceneOf(workload, size);
    const inputs = { rois, points, features: featuresOf(points, mode) };
    return { inputs, options: { ...options, mode, want: ['pooled'] }, note };
  },
  tolerance: mode === 'max' ? 0 : 1e-6,
});

const backward = (workload: WorkloadName): Row => ({
  op: 'roiawarePool3dBackward:max',
  workload,
  operator: roiawarePool3dBackward,
  make(size) {
    const { rois, points, options, note } = sceneOf(workload, size);
    const features = featuresOf(points, 'max');
    return {
      inputs: { rois, points, features, gradOut: gradOutOf(rois, options.outSize, features) },
      options,
      note,
    };
  },
  prepare(inputs, options: RoiOptions) {
    const { rois, points, features, gradOut } = inputs as Record<string, Floats>;
    const plan = planRois({ rois, points }, options);
    return { plan, features, gradOut, ...roiawarePool3d({ plan, features }, { want: ['argmax'] }) };
  },
  tolerance: 1e-6,
});

/** Part-A2's pooling stage: the average of its part features and the maximum of its backbone's, on one plan. */
async function partA2Sparse(
  { rois, points, features, parts }: PoolInputs<'float32'> & { parts: Floats },
  options: RoiOptions,
): Promise<Record<string, Tensor>> {
  const plan = planRois({ rois, points }, options);
  try {
    const average = await roiawarePool3dSparse(
      { plan, features: parts },
      { mode: 'avg', want: ['coords', 'pooled'] },
    );
    const maximum = await roiawarePool3dSparse({ plan, features }, { want: ['pooled'] });
    return { coords: average.coords, parts: average.pooled, features: maximum.pooled };
  } finally {
    plan.dispose();
  }
}

const sparse = (workload: WorkloadName): Row => ({
  op: 'partA2Sparse',
  workload,
  operator: partA2Sparse,
  make(size) {
    const { rois, points, options, note } = sceneOf(workload, size);
    const inputs = { rois, points, features: featuresOf(points, 'max'), parts: featuresOf(points, 'avg') };
    return { inputs, options, note };
  },
  tolerance: 1e-6,
});

const firstBox = (workload: WorkloadName): Row => ({
  op: 'pointsInBoxes:first',
  workload,
  operator: pointsInBoxes,
  make(size) {
    const { rois, points, options, note } = sceneOf(workload, size);
    return { inputs: { points, boxes: rois }, options: { convention: options.convention }, note };
  },
  tolerance: 0,
});

const SIZES = ['kitti-14', 'waymo-scale'] as const;

export const rows: Row[] = [
  ...SIZES.map((workload) => forward('max', workload)),
  forward('avg', 'kitti-12'),
  ...SIZES.map(backward),
  ...SIZES.map(sparse),
  ...SIZES.map(firstBox),
];
