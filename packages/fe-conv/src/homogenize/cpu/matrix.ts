import { CHANNELS } from '../../filters/element.js';
import { STENCIL } from '../../filters/tables.js';
import { countOf, eachGridPoint, indexAt, TAPS, type Triple } from '../../grid.js';
import { RELAXATION } from '../method.js';

/** A field is [nodes, 6, 3]. */
export type Field = Float64Array;

/** This is a periodic 27-point matrix of 3 × 3 blocks. */
export class Matrix {
  /** A sweep multiplies the residual by these [nodes, 3] weights. They are 0 at nodes that touch only void. */
  readonly weights: Float64Array;

  /** `blocks` is [stencils, 27, 3, 3] by column, and `stencils` has the index of each node's stencil. */
  constructor(
    readonly size: Triple,
    readonly blocks: Float64Array,
    readonly stencils: Int32Array,
  ) {
    const magnitudes = new Float64Array(blocks.length / 81);
    for (let at = 0; at < blocks.length; at++) {
      magnitudes[3 * Math.floor(at / STENCIL) + (at % 3)] += Math.abs(blocks[at]);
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
    const neighbours = new Int32Array(27);
    out.fill(0);
    eachGridPoint(size, (node, x, y, z) => {
      if (weights[3 * node] === 0) return;
      TAPS.forEach((step, tap) => {
        neighbours[tap] = CHANNELS * indexAt(size, x + step[0], y + step[1], z + step[2]);
      });
      const stencil = stencils[node] * STENCIL;
      for (let first = 0; first < CHANNELS; first += 3) {
        let [sumX, sumY, sumZ] = [0, 0, 0];
        for (let tap = 0, at = stencil; tap < 27; tap++, at += 9) {
          const from = neighbours[tap] + first;
          const [alongX, alongY, alongZ] = [u[from], u[from + 1], u[from + 2]];
          sumX += blocks[at] * alongX + blocks[at + 3] * alongY + blocks[at + 6] * alongZ;
          sumY += blocks[at + 1] * alongX + blocks[at + 4] * alongY + blocks[at + 7] * alongZ;
          sumZ += blocks[at + 2] * alongX + blocks[at + 5] * alongY + blocks[at + 8] * alongZ;
        }
        out[CHANNELS * node + first] = sumX;
        out[CHANNELS * node + first + 1] = sumY;
        out[CHANNELS * node + first + 2] = sumZ;
      }
    });
  }

  /** Adds the weighted residual to `u`. */
  relax(residual: Field, u: Field): void {
    for (let at = 0; at < u.length; at++)
      u[at] += this.weights[3 * Math.floor(at / CHANNELS) + (at % 3)] * residual[at];
  }
}
