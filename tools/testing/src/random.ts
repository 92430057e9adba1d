import { RandomNumbers } from '@ops/synthetic/random';
import type { HostTensor } from './host.js';

const sizeOf = (shape: readonly number[]): number => shape.reduce((size, length) => size * length, 1);

/** Seeded random numbers and tensors, the same on every machine. */
export class Random extends RandomNumbers {
  uniform(shape: readonly number[], low = -1, high = 1): HostTensor {
    const data = new Float32Array(sizeOf(shape));
    for (let i = 0; i < data.length; i++) data[i] = this.next(low, high);
    return { data, shape };
  }

  normal(shape: readonly number[]): HostTensor {
    const draw = (): number => Math.sqrt(-2 * Math.log(this.next())) * Math.cos(this.next(0, 2 * Math.PI));
    return { data: new Float32Array(sizeOf(shape)).map(draw), shape };
  }

  /** From 0 to `count - 1`. */
  integers(shape: readonly number[], count: number): HostTensor {
    return { data: new Int32Array(sizeOf(shape)).map(() => Math.floor(this.next(0, count))), shape };
  }
}
