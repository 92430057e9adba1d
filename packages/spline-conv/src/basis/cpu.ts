import type { FloatType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { pseudoFault, type Spline, type SplineBasis } from './spline.js';

type Pieces = (t: number, u: number) => number[];

/** For each degree, these give the polynomial pieces and their slopes at a fraction t of a cell, with u = 1 - t. */
const PIECES: Record<number, Pieces> = {
  1: (t, u) => [u, t],
  2: (t, u) => [(u * u) / 2, 1 / 2 + t * u, (t * t) / 2],
  3: (t, u) => [u ** 3 / 6, 2 / 3 - t * t + t ** 3 / 2, 2 / 3 - u * u + u ** 3 / 2, t ** 3 / 6],
};
const SLOPES: Record<number, Pieces> = {
  1: () => [-1, 1],
  2: (t, u) => [-u, 1 - 2 * t, t],
  3: (t, u) => [(-u * u) / 2, 1.5 * t * t - 2 * t, 2 * u - 1.5 * u * u, (t * t) / 2],
};

/** Checks pseudo, and scales it to count cells. In float32 that rounds, so that 0.7 · 10 lies in cell 7. */
export function scalePseudo(call: Call, spline: Spline, pseudo: Tensor<FloatType>): Float64Array {
  const round = pseudo.dtype === 'float32' ? Math.fround : Number;
  // `Float64Array.from` with a callback would first list every coordinate on the heap.
  const scaled = new Float64Array(pseudo.size);
  call.array(pseudo).forEach((coordinate, at) => {
    const inCells = round(coordinate * round(spline.cells[at % spline.cells.length]));
    const outside = spline.options.checkRange && (coordinate < 0 || coordinate > 1);
    if (outside || !Number.isFinite(inCells)) call.raise(pseudoFault(spline), at);
    scaled[at] = inCells;
  });
  return scaled;
}

/** Evaluates the taps of one edge at a time. Each method's result lasts until its next call. */
export class EdgeBasis {
  readonly #values: Float64Array;
  readonly #matrices: Int32Array;

  constructor(
    private readonly spline: Spline,
    private readonly scaled: Float64Array,
  ) {
    this.#values = new Float64Array(spline.taps);
    this.#matrices = new Int32Array(spline.taps);
  }

  /** Gives the basis or, given an axis, its derivative by that coordinate of pseudo. */
  values(edge: number, derivedAxis?: number): Float64Array {
    const { cells, options } = this.spline;
    const values = this.#values;
    values[0] = derivedAxis === undefined ? 1 : cells[derivedAxis];
    for (let axis = 0, done = 1; axis < cells.length; axis++, done *= options.degree + 1) {
      const inCells = this.scaled[edge * cells.length + axis];
      const t = inCells - Math.floor(inCells);
      const pieces = (axis === derivedAxis ? SLOPES : PIECES)[options.degree](t, 1 - t);
      for (let j = options.degree; j >= 0; j--) {
        for (let s = 0; s < done; s++) values[j * done + s] = values[s] * pieces[j];
      }
    }
    return values;
  }

  matrices(edge: number): Int32Array {
    const { kernelSize, degree } = this.spline.options;
    const matrices = this.#matrices;
    matrices[0] = 0;
    for (let axis = 0, done = 1, stride = 1; axis < kernelSize.length; axis++, done *= degree + 1) {
      const size = kernelSize[axis];
      const cell = (Math.floor(this.scaled[edge * kernelSize.length + axis]) % size) + size;
      for (let j = degree; j >= 0; j--) {
        for (let s = 0; s < done; s++) matrices[j * done + s] = matrices[s] + ((cell + j) % size) * stride;
      }
      stride *= size;
    }
    return matrices;
  }

  /** Writes an edge's row of gradPseudo. */
  pullBack(edge: number, gradBasis: ArrayLike<number>, gradPseudo: Float32Array | Float64Array): void {
    const dimensions = this.spline.cells.length;
    for (let axis = 0; axis < dimensions; axis++) {
      gradPseudo[edge * dimensions + axis] = this.values(edge, axis).reduce(
        (sum, slope, s) => sum + slope * gradBasis[s],
        0,
      );
    }
  }
}

export function basisCpu(
  call: Call,
  spline: Spline,
  pseudo: Tensor<FloatType>,
  results: Partial<SplineBasis>,
): void {
  const edgeBasis = new EdgeBasis(spline, scalePseudo(call, spline, pseudo));
  const basis = results.basis && call.array(results.basis);
  const weightIndex = results.weightIndex && call.array(results.weightIndex);
  for (let edge = 0; edge < pseudo.shape[0]; edge++) {
    basis?.set(edgeBasis.values(edge), edge * spline.taps);
    weightIndex?.set(edgeBasis.matrices(edge), edge * spline.taps);
  }
}

export function basisBackwardCpu(
  call: Call,
  spline: Spline,
  tensors: Record<'pseudo' | 'gradBasis' | 'gradPseudo', Tensor<FloatType>>,
): void {
  const edgeBasis = new EdgeBasis(spline, scalePseudo(call, spline, tensors.pseudo));
  const [gradBasis, gradPseudo] = [call.array(tensors.gradBasis), call.array(tensors.gradPseudo)];
  for (let edge = 0; edge < tensors.pseudo.shape[0]; edge++) {
    edgeBasis.pullBack(edge, gradBasis.subarray(edge * spline.taps), gradPseudo);
  }
}
