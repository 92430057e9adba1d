import type { FloatType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';

export function mixCpu<D extends FloatType>(
  call: Call,
  first: Tensor<D>,
  second: Tensor<D>,
  t: number,
): Tensor<D> {
  const out = call.empty(first.shape, first.dtype);
  const others = call.array(second);
  call.array(out).set(call.array(first).map((value, i) => (1 - t) * value + t * others[i]));
  return out;
}
