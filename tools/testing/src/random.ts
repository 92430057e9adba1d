import type { HostTensor } from './host.js';

const sizeOf = (shape: readonly number[]): number => shape.reduce((size, length) => size * length, 1);

/** A bijective mixer of 32 bits. */
function mix(value: number): number {
  let x = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  x = Math.imul(x ^ (x >>> 15), 0x846ca68b);
  return (x ^ (x >>> 16)) >>> 0;
}

/** Seeded random numbers and tensors, the same on every machine. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = mix(seed);
  }

  /** Uniform between `low` and `high`. */
  next(low = 0, high = 1): number {
    return low + ((mix(this.#state++) + 0.5) / 2 ** 32) * (high - low);
  }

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
