// The CPU backend's working arrays are tensors of the call. They stay off the JavaScript heap, and one that is too
// large is a `limit` error.
import type { Call } from '@ops/core/kernel';

export const int32Zeros = (call: Call, ...shape: number[]): Int32Array =>
  call.array(call.zeros(shape, 'int32'));

export const float64Zeros = (call: Call, ...shape: number[]): Float64Array =>
  call.array(call.zeros(shape, 'float64'));

/** Sorts in place, and returns a view of the distinct values. */
export function distinct(values: Int32Array): Int32Array {
  values.sort();
  let count = 0;
  for (const value of values) if (count === 0 || value !== values[count - 1]) values[count++] = value;
  return values.subarray(0, count);
}
