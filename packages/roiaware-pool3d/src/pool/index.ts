import type { FloatType, Tensor } from '@ops/core';
import { type Call, checkIndices, operate, type Signature } from '@ops/core/kernel';
import { CONVENTIONS, type Convention } from '../geometry/convention.js';
import { poolBackwardCpu, poolCpu } from './cpu.js';
import { poolBackwardGpu, poolGpu } from './gpu.js';

export type PoolMode = 'max' | 'avg';

export interface PoolInputs<D extends FloatType = FloatType> {
  /** [N, 7]: cx, cy, cz, dx, dy, dz, yaw. */
  rois: Tensor<D>;
  /** [P, 3 or more]: x, y, z. Further columns are ignored. */
  points: Tensor<D>;
  /** [P, C] */
  features: Tensor<D>;
}

export interface PoolOptions<Mode extends PoolMode = PoolMode> {
  /** No default, because a wrong guess shifts every box by half its height without an error. */
  convention: Convention;
  /** Voxels along a box's x, y and z, or one number for all three. */
  outSize: number | readonly number[];
  /** Default: `'max'`. */
  mode?: Mode;
  /** As upstream, a voxel keeps one point fewer than this. Default: 128; `Infinity` keeps all. */
  maxPointsPerVoxel?: number;
}

export interface PoolResults<D extends FloatType = FloatType> {
  /** [N, X, Y, Z, C], 0 in an empty voxel. */
  pooled: Tensor<D>;
  /** [N, X, Y, Z]: the points kept. */
  counts: Tensor<'int32'>;
  /** [N, X, Y, Z, C]: the winning point, or -1. For `max` only. */
  argmax: Tensor<'int32'>;
}

type ResultOf<Mode extends PoolMode> = [Mode] extends ['max'] ? keyof PoolResults : 'pooled' | 'counts';

/** The checked arguments, as both backends take them. */
export interface Pool<D extends FloatType = FloatType> extends PoolInputs<D> {
  convention: Convention;
  outSize: readonly number[];
  mode: PoolMode;
  /** The most points that a voxel keeps. */
  cap: number;
}

const OPTIONS = ['convention', 'outSize', 'mode', 'maxPointsPerVoxel', 'want'];
const FORWARD: Signature = {
  name: 'roiawarePool3d',
  inputs: ['rois', 'points', 'features'],
  options: OPTIONS,
};
const BACKWARD: Signature = {
  name: 'roiawarePool3dBackward',
  inputs: ['gradOut', 'rois', 'points', 'features', 'argmax'],
  options: OPTIONS,
};

function check<D extends FloatType>(call: Call<PoolInputs<D>>): Pool<D> {
  const rois = call.inputs.float('rois', ['N', 7]);
  const points = call.inputs.float('points', ['P', '3 or more']);
  const [count, columns] = points.shape;
  if (columns < 3) call.fail('shape', `points must have at least 3 columns, but has ${columns}`);
  const slots = call.options.integer('maxPointsPerVoxel', { min: 1, max: Infinity, fallback: 128 });
  return {
    rois,
    points,
    features: call.inputs.float('features', ['P', 'C']),
    convention: call.options.choice('convention', CONVENTIONS),
    outSize: call.options.integers('outSize', 3, { min: 1 }),
    mode: call.options.choice('mode', ['max', 'avg'], 'max'),
    // Upstream spends one of a voxel's slots on its counter.
    cap: Math.min(slots - 1, count),
  };
}

/** Cuts each box into a grid, and pools the features of the points in each voxel. */
export function roiawarePool3d<
  D extends FloatType,
  Mode extends PoolMode = 'max',
  Wanted extends ResultOf<Mode> = ResultOf<Mode>,
>(
  inputs: PoolInputs<D>,
  options: PoolOptions<Mode> & { want?: readonly Wanted[] },
): Pick<PoolResults<D>, Wanted> {
  return operate(FORWARD, inputs, options, (call) => {
    const args = check(call);
    const want = call.options.want(
      args.mode === 'max' ? ['pooled', 'counts', 'argmax'] : ['pooled', 'counts'],
    );
    const grid = [args.rois.shape[0], ...args.outSize];
    const perChannel = [...grid, args.features.shape[1]];
    const results: Partial<PoolResults<D>> = {};
    if (want.has('pooled')) results.pooled = call.empty(perChannel, args.features.dtype);
    if (want.has('counts')) results.counts = call.empty(grid, 'int32');
    if (want.has('argmax')) results.argmax = call.empty(perChannel, 'int32');
    if (Object.values(results).some((tensor) => tensor.size > 0)) {
      (call.device.backend === 'cpu' ? poolCpu : poolGpu)(call, args, results);
    }
    return results as PoolResults<D>;
  });
}

/** The gradient of sum(gradOut · pooled). For `max`, the forward's `argmax` saves finding it again. */
export function roiawarePool3dBackward<D extends FloatType, Wanted extends 'gradFeatures' = 'gradFeatures'>(
  inputs: PoolInputs<D> & { gradOut: Tensor<D>; argmax?: Tensor<'int32'> },
  options: PoolOptions & { want?: readonly Wanted[] },
): Pick<{ gradFeatures: Tensor<D> }, Wanted> {
  return operate(BACKWARD, inputs, options, (call) => {
    const args = check<D>(call);
    const pooledShape = ['N', ...args.outSize, 'C'];
    const gradOut = call.inputs.float('gradOut', pooledShape);
    const argmax = call.inputs.has('argmax') ? call.inputs.int('argmax', pooledShape) : undefined;
    if (argmax && args.mode !== 'max') call.options.refuse('mode', "'max' when argmax is given");
    const grads: { gradFeatures?: Tensor<D> } = {};
    if (call.options.want(['gradFeatures']).has('gradFeatures')) {
      if (argmax) checkIndices(call, 'argmax', argmax, -1, args.points.shape[0] - 1);
      const backward = call.device.backend === 'cpu' ? poolBackwardCpu : poolBackwardGpu;
      grads.gradFeatures = backward(call, args, gradOut, argmax) as Tensor<D>;
    }
    return grads as Required<typeof grads>;
  });
}
