import type { FloatType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';

/** Middlebury's mark of an unknown vector. A small factor must not turn one into a real vector. */
const UNKNOWN_BEYOND = 1e9;

export function scaleFlowCpu<D extends FloatType>(call: Call, flow: Tensor<D>, factor: number): Tensor<D> {
  const out = call.empty(flow.shape, flow.dtype);
  call
    .array(out)
    .set(call.array(flow).map((value) => (Math.abs(value) <= UNKNOWN_BEYOND ? factor * value : value)));
  return out;
}

export function mixCpu<D extends FloatType>(
  call: Call,
  first: Tensor<D>,
  second: Tensor<D>,
  t: number,
): Tensor<D> {
  const out = call.empty(first.shape, first.dtype);
  const others = call.array(second);
  call
    .array(out)
    .set(call.array(first).map((value, i) => (t === 0 ? value : (1 - t) * value + t * others[i])));
  return out;
}
