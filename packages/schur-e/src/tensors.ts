import type { Tensor } from '@ops/core';

export type Ints = Tensor<'int32'>;
export type Floats = Tensor<'float32'>;
