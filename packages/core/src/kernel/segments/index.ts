import type { Tensor } from '../../api.js';
import type { FloatType } from '../../dtype.js';
import type { Call } from '../call.js';
import { startsCpu, sumCpu } from './cpu.js';
import { startsGpu, sumGpu } from './gpu.js';
import type { Rows } from './types.js';

/** Where each key from `first` to `first + segments` begins among ascending keys: `segments + 1` positions. */
export function segmentStarts(
  call: Call,
  keys: Tensor<'int32'>,
  segments: number,
  first = 0,
): Tensor<'int32'> {
  const starts = call.empty([segments + 1], 'int32');
  (call.device.backend === 'cpu' ? startsCpu : startsGpu)(call, keys, first, starts);
  return starts;
}

/**
 * The sum of the rows of each key from 0 to `segments - 1`; other keys are ignored. The order of additions is
 * fixed, and the time does not depend on how the rows are spread over the keys.
 */
export function segmentedSum<D extends FloatType>(call: Call, rows: Rows<D>, segments: number): Tensor<D> {
  const { values, keys, order } = rows;
  const terms = order?.size ?? values.shape[0];
  if (keys.size !== terms) call.fail('shape', `a segmented sum has ${terms} terms, but ${keys.size} keys`);
  const sums = call.zeros([segments, ...values.shape.slice(1)], values.dtype);
  if (sums.size > 0) (call.device.backend === 'cpu' ? sumCpu : sumGpu)(call, rows, sums);
  return sums;
}
