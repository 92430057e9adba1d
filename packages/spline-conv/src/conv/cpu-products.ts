import type { ArrayOf, FloatType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import type { Layer } from './layer.js';

type Floats = ArrayOf<FloatType>;

/**
 * Holds one row of Mout sums for each matrix that a node's edges use. A hub may use millions of matrices, so the rows
 * lie in one typed array, and emptying the table costs only as much as was used.
 */
export class RowsByMatrix {
  readonly sums: Float64Array;
  readonly #outs: number;
  readonly #isUsed: Uint8Array;
  /** The first `#count` entries are the matrices in use, in the order of their first use. */
  readonly #used: Int32Array;
  #count = 0;

  constructor({ shape: [matrices, , outs], size }: Tensor) {
    // An empty weight may have 2³¹ − 1 matrices. They are all alike, so one row serves them.
    const rows = size > 0 ? matrices : 1;
    this.sums = new Float64Array(rows * outs);
    this.#outs = outs;
    this.#isUsed = new Uint8Array(rows);
    this.#used = new Int32Array(rows);
  }

  /** Returns where a matrix's row begins in `sums`. On its first use, the row is zeroed and handed to `initialise`. */
  offsetOf(matrix: number, initialise?: (matrix: number, offset: number) => void): number {
    const row = Math.min(matrix, this.#used.length - 1);
    const offset = row * this.#outs;
    if (this.#isUsed[row]) return offset;
    this.#isUsed[row] = 1;
    this.#used[this.#count++] = row;
    for (let o = 0; o < this.#outs; o++) this.sums[offset + o] = 0;
    initialise?.(row, offset);
    return offset;
  }

  /** Empties the table, and visits each row that was in use. */
  drain(visit?: (matrix: number, row: Float64Array) => void): void {
    for (let k = 0; k < this.#count; k++) {
      const row = this.#used[k];
      this.#isUsed[row] = 0;
      visit?.(row, this.sums.subarray(row * this.#outs, (row + 1) * this.#outs));
    }
    this.#count = 0;
  }
}

/** Multiplies a node's input by the layer's matrices. The node's edges share the products, so each is made once. */
export class Products {
  readonly ins: number;
  readonly outs: number;
  readonly weight: Floats;
  readonly rootWeight: Floats | undefined;
  readonly #x: Floats;
  /** With finite weights, an input of 0 adds nothing. Word counts, and what a ReLU or dropout leaves, are mostly 0. */
  readonly #skipsZeros: boolean;
  readonly #cache: RowsByMatrix;
  readonly #rootRow: Float64Array;
  #node = -1;

  constructor(call: Call, { x, weight, rootWeight }: Layer) {
    [, this.ins, this.outs] = weight.shape;
    this.#x = call.array(x);
    this.weight = call.array(weight);
    this.rootWeight = rootWeight && call.array(rootWeight);
    this.#skipsZeros = [this.weight, this.rootWeight].every(
      (values) => values?.every(Number.isFinite) ?? true,
    );
    this.#cache = new RowsByMatrix(weight);
    this.#rootRow = new Float64Array(this.outs);
  }

  /** `offsetOf` points into this array. */
  get rows(): Float64Array {
    return this.#cache.sums;
  }

  input(node: number): Floats {
    return this.#x.subarray(node * this.ins, (node + 1) * this.ins);
  }

  /** Returns where in `rows` a node times a matrix lies. It stays there until another node is asked for. */
  offsetOf(node: number, matrix: number): number {
    if (node !== this.#node) this.#cache.drain();
    this.#node = node;
    return this.#cache.offsetOf(matrix, this.#fillRow);
  }

  /** Returns a node times the root weight, or zeros if there is none. The next call overwrites it. */
  rootTerm(node: number): Float64Array {
    if (this.rootWeight) this.#addProduct(node, this.rootWeight, 0, this.#rootRow.fill(0), 0);
    return this.#rootRow;
  }

  readonly #fillRow = (matrix: number, offset: number): void =>
    this.#addProduct(this.#node, this.weight, matrix, this.rows, offset);

  #addProduct(node: number, matrices: Floats, matrix: number, sums: Float64Array, offset: number): void {
    const { ins, outs } = this;
    for (let i = 0; i < ins; i++) {
      const value = this.#x[node * ins + i];
      if (value === 0 && this.#skipsZeros) continue;
      const row = (matrix * ins + i) * outs;
      for (let o = 0; o < outs; o++) sums[offset + o] += value * matrices[row + o];
    }
  }
}
