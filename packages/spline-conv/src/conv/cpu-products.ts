import type { ArrayOf, FloatType } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import type { Layer } from './layer.js';

type Floats = ArrayOf<FloatType>;

/** Rows of Mout sums, by matrix. The root is matrix K. */
export type RowsByMatrix = Map<number, Float64Array>;

/** A node's input times the layer's matrices. Its edges share these, so each is made once, and only if it is used. */
export class Products {
  readonly ins: number;
  readonly outs: number;
  readonly root: number;
  readonly #x: Floats;
  readonly #weight: Floats;
  readonly #rootWeight: Floats | undefined;
  /** Then an input of 0 adds nothing. Word counts, and what a ReLU or dropout leaves, are mostly 0. */
  readonly #allFinite: boolean;
  readonly #known: RowsByMatrix = new Map();
  #node = -1;

  constructor(call: Call, { x, weight, rootWeight }: Layer) {
    [this.root, this.ins, this.outs] = weight.shape;
    this.#x = call.array(x);
    this.#weight = call.array(weight);
    this.#rootWeight = rootWeight && call.array(rootWeight);
    this.#allFinite = [this.#weight, this.#rootWeight].every(
      (values) => values?.every(Number.isFinite) ?? true,
    );
  }

  input(node: number): Floats {
    return this.#x.subarray(node * this.ins, (node + 1) * this.ins);
  }

  matrix(index: number): Floats {
    return index === this.root
      ? (this.#rootWeight as Floats)
      : this.#weight.subarray(index * this.ins * this.outs);
  }

  of(node: number, index: number): Float64Array {
    if (node !== this.#node) this.#known.clear();
    this.#node = node;
    const known = this.#known.get(index);
    if (known) return known;

    const { ins, outs } = this;
    const [input, matrix, product] = [this.input(node), this.matrix(index), new Float64Array(outs)];
    for (let i = 0; i < ins; i++) {
      const value = input[i];
      if (value === 0 && this.#allFinite) continue;
      for (let o = 0; o < outs; o++) product[o] += value * matrix[i * outs + o];
    }
    this.#known.set(index, product);
    return product;
  }
}
