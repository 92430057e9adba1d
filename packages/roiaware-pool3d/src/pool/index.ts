import type { StorageType, Tensor } from '@ops/core';
import { operate, operateAsync, type Signature } from '@ops/core/kernel';
import { poolBackwardGpu } from './backward-gpu.js';
import {
  allocate,
  BACKWARD_INPUTS,
  checkGradient,
  checkPool,
  FORWARD_INPUTS,
  type GradientInputs,
  OPTIONS,
  type Outputs,
  type PoolArguments,
  type PoolMode,
} from './check.js';
import { poolBackwardCpu, poolCpu, poolSparseCpu } from './cpu.js';
import { poolGpu } from './gpu.js';
import { poolSparseGpu } from './sparse-gpu.js';

export interface PoolResults<D extends StorageType = StorageType> {
  /** [N, X, Y, Z, C], 0 in an empty voxel. */
  pooled: Tensor<D>;
  /** [N, X, Y, Z]: the points kept. */
  counts: Tensor<'int32'>;
  /** [N, X, Y, Z, C]: the winning point, or -1. For `max` only. */
  argmax: Tensor<'int32'>;
}

/** The rows are the K occupied voxels, in ascending order. */
export interface SparsePoolResults<D extends StorageType = StorageType> {
  /** [K, 4]: box, x, y, z. */
  coords: Tensor<'int32'>;
  /** [K, C] */
  pooled: Tensor<D>;
  /** [K] */
  counts: Tensor<'int32'>;
  /** [K, C], for `max` only. */
  argmax: Tensor<'int32'>;
}

type NamesIn<Results, Mode extends PoolMode> = Exclude<
  keyof Results,
  [Mode] extends ['max'] ? never : 'argmax'
>;
type Gradients<D extends StorageType> = { gradFeatures: Tensor<D> };

const DENSE: Signature = { name: 'roiawarePool3d', inputs: FORWARD_INPUTS, options: OPTIONS };
const SPARSE: Signature = { ...DENSE, name: 'roiawarePool3dSparse' };
const DENSE_BACKWARD: Signature = {
  name: 'roiawarePool3dBackward',
  inputs: BACKWARD_INPUTS,
  options: OPTIONS,
};
const SPARSE_BACKWARD: Signature = { ...DENSE_BACKWARD, name: 'roiawarePool3dSparseBackward' };

const RESULTS: Record<PoolMode, readonly (keyof Outputs)[]> = {
  max: ['pooled', 'counts', 'argmax'],
  avg: ['pooled', 'counts'],
};

/** Cuts each box into a grid, and pools the features of the points in each voxel. */
export function roiawarePool3d<
  D extends StorageType,
  Mode extends PoolMode = 'max',
  Wanted extends NamesIn<PoolResults, Mode> = NamesIn<PoolResults, Mode>,
>(...[inputs, options]: PoolArguments<D, Mode, Wanted>): Pick<PoolResults<D>, Wanted> {
  return operate(DENSE, inputs, options, (call) => {
    const pool = checkPool(call, false);
    const { boxes, outSize } = pool.source.grid;
    const outputs = allocate(call, pool, call.options.want(RESULTS[pool.mode]), [boxes, ...outSize]);
    (call.device.backend === 'cpu' ? poolCpu : poolGpu)(call, pool, outputs);
    return outputs as PoolResults<D>;
  });
}

/** Pools like `roiawarePool3d`, but returns only the occupied voxels. It waits to learn their number, once per plan. */
export function roiawarePool3dSparse<
  D extends StorageType,
  Mode extends PoolMode = 'max',
  Wanted extends NamesIn<SparsePoolResults, Mode> = NamesIn<SparsePoolResults, Mode>,
>(...[inputs, options]: PoolArguments<D, Mode, Wanted>): Promise<Pick<SparsePoolResults<D>, Wanted>> {
  return operateAsync(SPARSE, inputs, options, async (call) => {
    const pool = checkPool(call, true);
    const want = call.options.want(['coords', ...RESULTS[pool.mode]]);
    const outputs =
      call.device.backend === 'cpu' ? poolSparseCpu(call, pool, want) : await poolSparseGpu(call, pool, want);
    return outputs as SparsePoolResults<D>;
  });
}

function backward<D extends StorageType>(sparse: boolean, inputs: object, options: unknown): Gradients<D> {
  return operate(sparse ? SPARSE_BACKWARD : DENSE_BACKWARD, inputs, options, (call) => {
    const pool = checkPool(call, sparse);
    const { boxes, outSize } = pool.source.grid;
    const given = checkGradient(call, pool, pool.sparse ? ['K', 'C'] : [boxes, ...outSize, 'C']);
    if (!call.options.want(['gradFeatures']).has('gradFeatures')) return {} as Gradients<D>;
    const gradFeatures = (call.device.backend === 'cpu' ? poolBackwardCpu : poolBackwardGpu)(
      call,
      pool,
      given,
    );
    return { gradFeatures } as Gradients<D>;
  });
}

/** Returns the gradient of sum(gradOut · pooled). For `max`, the forward's `argmax` saves finding it again. */
export function roiawarePool3dBackward<D extends StorageType, Wanted extends 'gradFeatures' = 'gradFeatures'>(
  ...[inputs, options]: PoolArguments<D, PoolMode, Wanted, GradientInputs<NoInfer<D>>>
): Pick<Gradients<D>, Wanted> {
  return backward<D>(false, inputs, options);
}

/** Returns the gradient of the features from the [K, C] gradient of a sparse result. It does not wait. */
export function roiawarePool3dSparseBackward<
  D extends StorageType,
  Wanted extends 'gradFeatures' = 'gradFeatures',
>(
  ...[inputs, options]: PoolArguments<D, PoolMode, Wanted, GradientInputs<NoInfer<D>>>
): Pick<Gradients<D>, Wanted> {
  return backward<D>(true, inputs, options);
}
