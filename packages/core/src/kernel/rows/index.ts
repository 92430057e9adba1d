import type { Tensor } from '../../api.js';
import type { FloatType } from '../../dtype.js';
import type { Call } from '../call.js';
import { sumRowsCpu } from './cpu.js';
import { sumRowsGpu } from './gpu.js';

/** Sums over the first axis, in a fixed order. The result fills `head`, and then `tail`. */
export function sumRows<D extends FloatType>(
  call: Call,
  values: Tensor<D>,
  head: Tensor<D>,
  tail?: Tensor<D>,
): void {
  const width = values.shape.slice(1).reduce((product, length) => product * length, 1);
  const capacity = head.size + (tail?.size ?? 0);
  if (capacity !== width) call.fail('shape', `a sum of rows has ${width} columns, but room for ${capacity}`);
  (call.device.backend === 'cpu' ? sumRowsCpu : sumRowsGpu)(call, values, head, tail);
}
