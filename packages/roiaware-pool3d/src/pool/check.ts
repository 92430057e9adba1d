import type { ComputeType, DType, StorageType, Tensor } from '@ops/core';
import type { Axis, Call, Fault } from '@ops/core/kernel';
import { checkSource, type Planned, type RoiPlan } from '../plan/index.js';
import { ROI_INPUTS, ROI_OPTIONS, type RoiInputs, type RoiOptions, type Rois } from '../plan/rois.js';

export type PoolMode = 'max' | 'avg';

export interface PoolInputs<D extends StorageType = StorageType> extends RoiInputs<ComputeType<D>> {
  /** [P, C] */
  features: Tensor<D>;
}

export interface PlannedPoolInputs<D extends StorageType = StorageType> {
  /** A plan from `planRois` replaces the boxes, the points and their options. */
  plan: RoiPlan;
  /** [P, C] */
  features: Tensor<D>;
}

export interface PoolOptions<Mode extends PoolMode = PoolMode> extends RoiOptions {
  /** Default: `'max'`. */
  mode?: Mode;
}

/** All four poolings take these arguments, with `More` inputs. Beside a plan, every option may be left out. */
export type PoolArguments<D extends StorageType, Mode extends PoolMode, Name, More = unknown> =
  | [inputs: PlannedPoolInputs<D> & More, options?: Partial<PoolOptions<Mode>> & { want?: readonly Name[] }]
  | [inputs: PoolInputs<D> & More, options: PoolOptions<Mode> & { want?: readonly Name[] }];

export interface GradientInputs<D extends StorageType> {
  /** It has the shape of `pooled`. */
  gradOut: Tensor<D>;
  /** For `max`, the forward's `argmax` saves finding the maxima again. */
  argmax?: Tensor<'int32'>;
}

export type PoolCall = Call<Partial<PoolInputs & PlannedPoolInputs & GradientInputs<StorageType>>>;

/** Both backends take the checked arguments in this form. */
export interface Pool {
  source: Rois | Planned;
  features: Tensor<StorageType>;
  mode: PoolMode;
  sparse: boolean;
}

/** A pooling writes these. A row is any voxel of a dense result, or an occupied voxel of a sparse one. */
export interface Outputs {
  coords?: Tensor<'int32'>;
  pooled?: Tensor<StorageType>;
  counts?: Tensor<'int32'>;
  argmax?: Tensor<'int32'>;
}

export type Wanted = ReadonlySet<keyof Outputs>;

const OUTPUTS = ['coords', 'pooled', 'counts', 'argmax'] as const;

export const FORWARD_INPUTS = [...ROI_INPUTS, 'plan', 'features'];
export const BACKWARD_INPUTS = ['gradOut', ...FORWARD_INPUTS, 'argmax'];
export const OPTIONS = [...ROI_OPTIONS, 'mode', 'want'];

export function checkPool(call: PoolCall, sparse: boolean): Pool {
  const source = checkSource(call);
  const { grid } = source;
  const features = call.inputs.floatOrHalf('features', ['scene' in source ? 'P' : grid.points, 'C']);
  if ((features.dtype === 'float64') !== (grid.dtype === 'float64')) {
    call.fail('dtype', `features is ${features.dtype}, but the plan was made from ${grid.dtype}`);
  }
  return { source, features, mode: call.options.choice('mode', ['max', 'avg'], 'max'), sparse };
}

export function checkGradient(
  call: PoolCall,
  { mode }: Pool,
  shape: readonly Axis[],
): GradientInputs<StorageType> {
  const gradOut = call.inputs.floatOrHalf('gradOut', shape);
  if (!call.inputs.has('argmax')) return { gradOut };
  if (mode !== 'max') call.options.refuse('mode', "'max' when argmax is given");
  return { gradOut, argmax: call.inputs.int('argmax', shape) };
}

/** Allocates the results that are wanted, or none if one would not fit. `rows` is the shape of `counts`. */
export function allocate(call: Call, { features }: Pool, want: Wanted, rows: readonly number[]): Outputs {
  const perChannel = [...rows, features.shape[1]];
  const shapes = { coords: [...rows, 4], pooled: perChannel, counts: rows, argmax: perChannel };
  const dtypeOf = (name: keyof Outputs): DType => (name === 'pooled' ? features.dtype : 'int32');
  const names = OUTPUTS.filter((name) => want.has(name));
  for (const name of names) call.fits(shapes[name], dtypeOf(name));
  const outputs: Record<string, Tensor> = {};
  for (const name of names) outputs[name] = call.empty(shapes[name], dtypeOf(name));
  return outputs;
}

/** The position of this fault is the true number of rows. */
export function rowCountFault({ shape }: Tensor): Fault {
  return {
    code: 'shape',
    describe: (rows) => `gradOut must have ${rows} rows, one per occupied voxel, but has ${shape[0]}`,
  };
}
