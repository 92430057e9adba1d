import type { Tensor } from '../../api.js';
import type { Call } from '../call.js';

export function scanCpu(call: Call, counts: Tensor<'int32'>, out: Tensor<'int32'>): void {
  const sums = call.array(out);
  call.array(counts).forEach((count, i) => {
    sums[i + 1] = sums[i] + count;
  });
}
