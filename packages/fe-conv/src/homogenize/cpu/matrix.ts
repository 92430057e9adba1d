import { CHANNELS, STENCIL } from '../../filters/tables.js';
import { countOf, eachPlace, indexAt, TAPS, type Triple } from '../../grid.js';
import { RELAXATION } from '../method.js';

/** A field is [nodes, 6, 3]. */
export type Field = Float64Array;

/** A periodic 27-point matrix of 3 × 3 blocks. */
export class Matrix {
  /** [nodes, 3]: what a sweep multiplies a residual by. It is 0 at nodes that touch only void. */
  readonly weights: Float64Array;

  /** `blocks` is [stencils, 27, 3, 3], and `stencils` has each node's. */
  constructor(
    readonly size: Triple,
    readonly blocks: Float64Array,
    readonly stencils: Int32Array,
  ) {
    const magnitudes = new Float64Array(blocks.length / 81);
    for (let at = 0; at < blocks.length; at++) {
      magnitudes[3 * Math.floor(at / STENCIL) + Math.floor((at % 9) / 3)] += Math.abs(blocks[at]);
    }
    // A lone node can only move rigidly: its matrix is rounding noise.
    const factor = countOf(size) > 1 ? RELAXATION : 0;
    this.weights = new Float64Array(3 * stencils.length).map((_, at) => {
      const magnitude = magnitudes[3 * stencils[Math.floor(at / 3)] + (at % 3)];
      return magnitude > 0 ? factor / magnitude : 0;
    });
  }

  field(): Field {
    return new Float64Array(CHANNELS * this.stencils.length);
  }

  multiply(u: Field, out: Field): void {
    const { size, blocks, stencils, weights } = this;
    out.fill(0);
    eachPlace(size, (node, x, y, z) => {
      if (weights[3 * node] === 0) return;
      for (let tap = 0; tap < 27; tap++) {
        const step = TAPS[tap];
        const from = CHANNELS * indexAt(size, x + step[0], y + step[1], z + step[2]);
        for (let a = 0, row = stencils[node] * STENCIL + 9 * tap; a < 3; a++, row += 3) {
          const first = blocks[row];
          const second = blocks[row + 1];
          const third = blocks[row + 2];
          for (let at = 0; at < CHANNELS; at += 3) {
            out[CHANNELS * node + at + a] +=
              first * u[from + at] + second * u[from + at + 1] + third * u[from + at + 2];
          }
        }
      }
    });
  }

  /** Adds the weighted residual to `u`. */
  relax(residual: Field, u: Field): void {
    for (let at = 0; at < u.length; at++)
      u[at] += this.weights[3 * Math.floor(at / CHANNELS) + (at % 3)] * residual[at];
  }
}
