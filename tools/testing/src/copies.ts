// Builds large inputs whose results are known from small ones.
import type { HostTensor, HostTensors } from './host.js';
import type { Random } from './random.js';

/** `copies` of a tensor along an axis, each `step` above the one before: a huge input whose reference is small. */
export function repeated({ data, shape }: HostTensor, copies: number, axis = 0, step = 0): HostTensor {
  const period = shape.slice(axis).reduce((product, length) => product * length, 1);
  const whole = new (data.constructor as Float32ArrayConstructor)(data.length * copies);
  for (let first = 0; first < data.length; first += period) {
    const row = whole.subarray(first * copies, (first + period) * copies);
    row.set(data.subarray(first, first + period));
    for (let at = period; at < row.length; at++) row[at] = row[at - period] + step;
  }
  return { data: whole, shape: shape.with(axis, shape[axis] * copies) };
}

export function mapped(
  { data, shape }: HostTensor,
  change: (value: number, index: number) => number,
): HostTensor {
  return { data: data.map(change), shape };
}

/** Quarters from 1/4 to 1. Long sums of their products are exact in float32, in any order. */
export function quarters(random: Random, shape: number[]): HostTensor {
  return mapped(random.uniform(shape, 0, 4), (value) => Math.ceil(value) / 4);
}

export function mapEach(
  tensors: HostTensors,
  change: (tensor: HostTensor, name: string) => HostTensor,
): HostTensors {
  return Object.fromEntries(Object.entries(tensors).map(([name, tensor]) => [name, change(tensor, name)]));
}
