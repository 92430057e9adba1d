import type { Tensor } from '../../api.js';
import type { FloatType } from '../../dtype.js';
import type { Call } from '../call.js';

type Floats = Tensor<FloatType>;

export function sumRowsCpu(call: Call, values: Floats, head: Floats, tail?: Floats): void {
  const sums = new Float64Array(head.size + (tail?.size ?? 0));
  call.array(values).forEach((value, at) => {
    sums[at % sums.length] += value;
  });
  call.array(head).set(sums.subarray(0, head.size));
  if (tail) call.array(tail).set(sums.subarray(head.size));
}
