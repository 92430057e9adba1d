import { expect } from 'vitest';
import type { HostTensor, HostTensors } from './host.js';

/**
 * A tensor repeated along an axis up to `length`, so that a huge call has a small reference. The first and the last
 * `rim` entries stay at the ends, and only those between them repeat.
 */
export function repeated({ data, shape }: HostTensor, axis: number, length: number, rim = 0): HostTensor {
  const inner = shape.slice(axis + 1).reduce((size, other) => size * other, 1);
  const [short, long, edge] = [shape[axis] * inner, length * inner, rim * inner];
  const blocks = data.length / short;
  const out = new (data.constructor as Float32ArrayConstructor)(blocks * long);
  for (let block = 0; block < blocks; block++) {
    const source = data.subarray(block * short, (block + 1) * short);
    const target = out.subarray(block * long, (block + 1) * long);
    target.set(source.subarray(0, Math.min(short, long) - edge));
    for (let done = short - edge; done < long; done += done - edge) target.copyWithin(done, edge, done);
    target.set(source.subarray(short - edge), long - edge);
  }
  return { data: out, shape: shape.with(axis, length) };
}

/** Each element within `tolerance` times (1 + its size). Among millions, a few wrong ones would hide in a norm. */
export function expectEachClose(actual: HostTensors, expected: HostTensors, tolerance: number): void {
  expect(Object.keys(actual).sort()).toEqual(Object.keys(expected).sort());
  for (const [name, { data, shape }] of Object.entries(expected)) {
    const found = actual[name].data;
    expect(actual[name].shape, name).toEqual(shape);
    const slack = data instanceof Int32Array ? 0 : tolerance;
    let i = 0;
    while (i < data.length && Math.abs(found[i] - data[i]) <= slack * (1 + Math.abs(data[i]))) i++;
    expect(found[i], `${name}, element ${i}`).toBe(data[i]);
  }
}
