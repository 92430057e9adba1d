import type { Tensor } from '@ops/core';

export interface Settings {
  drift: number;
  loops: boolean;
}

export type Tensors = Record<'ii' | 'jj' | 'kk', Tensor<'int32'>> &
  Record<'poses' | 'patches' | 'intrinsics' | 'target' | 'weight', Tensor<'float32'>>;

type Path = readonly (readonly number[])[];

export interface Picture {
  truth: Path;
  /** The cameras' centres and their RMS error in metres, at the start and after each iteration so far. */
  stages: { centres: Path; error: number }[];
  iterations: number;
}
