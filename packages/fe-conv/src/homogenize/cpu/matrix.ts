import { CHANNELS } from '../../filters/element.js';
import { STENCIL } from '../../filters/tables.js';
import { countOf, eachGridPoint, indexAt, TAPS, type Triple } from '../../grid.js';
import { RELAXATION } from '../method.js';

/** A field is [nodes, 6, 3]. It stays 0 at nodes that touch only void. */
export type Field = Float64Array;

/** Adds one block times one node's values to another node's, in all load cases. The block is loaded only once. */
function addBlockProduct(
  blocks: Float64Array,
  at: number,
  u: Field,
  from: number,
  out: Field,
  to: number,
): void {
  const xx = blocks[at];
  const yx = blocks[at + 1];
  const zx = blocks[at + 2];
  const xy = blocks[at + 3];
  const yy = blocks[at + 4];
  const zy = blocks[at + 5];
  const xz = blocks[at + 6];
  const yz = blocks[at + 7];
  const zz = blocks[at + 8];
  for (let channel = 0; channel < CHANNELS; channel += 3) {
    const x = u[from + channel];
    const y = u[from + channel + 1];
    const z = u[from + channel + 2];
    out[to + channel] += xx * x + xy * y + xz * z;
    out[to + channel + 1] += yx * x + yy * y + yz * z;
    out[to + channel + 2] += zx * x + zy * y + zz * z;
  }
}

/** This is a periodic 27-point matrix of 3 × 3 blocks. */
export class Matrix {
  /** A sweep multiplies the residual by these [nodes, 3] weights. They are 0 at nodes that touch only void. */
  readonly weights: Float64Array;
  /** Each stencil has a bit for each tap whose block is not 0. Near void, many blocks are 0. */
  readonly #taps: Int32Array;

  /** `blocks` is [stencils, 27, 3, 3] by column, and `stencils` has the index of each node's stencil. */
  constructor(
    readonly size: Triple,
    readonly blocks: Float64Array,
    readonly stencils: Int32Array,
  ) {
    const magnitudes = new Float64Array(blocks.length / 81);
    this.#taps = new Int32Array(blocks.length / STENCIL);
    for (let at = 0; at < blocks.length; at++) {
      if (blocks[at] === 0) continue;
      const stencil = Math.floor(at / STENCIL);
      magnitudes[3 * stencil + (at % 3)] += Math.abs(blocks[at]);
      this.#taps[stencil] |= 1 << Math.floor((at % STENCIL) / 9);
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

  isVoid(node: number): boolean {
    return this.weights[3 * node] === 0;
  }

  /** Visits the nodes that touch material, with the position of each one's first channel in a field. */
  eachNode(visit: (first: number, node: number) => void): void {
    for (let node = 0; node < this.stencils.length; node++)
      if (!this.isVoid(node)) visit(CHANNELS * node, node);
  }

  multiply(u: Field, out: Field): void {
    const { size, blocks, stencils } = this;
    eachGridPoint(size, (node, x, y, z) => {
      if (this.isVoid(node)) return;
      const first = CHANNELS * node;
      for (let at = first; at < first + CHANNELS; at++) out[at] = 0;
      for (let taps = this.#taps[stencils[node]]; taps !== 0; taps &= taps - 1) {
        const tap = 31 - Math.clz32(taps & -taps);
        const step = TAPS[tap];
        const neighbour = indexAt(size, x + step[0], y + step[1], z + step[2]);
        addBlockProduct(blocks, stencils[node] * STENCIL + 9 * tap, u, CHANNELS * neighbour, out, first);
      }
    });
  }

  /** Adds the weighted residual to `u`. */
  relax(residual: Field, u: Field): void {
    const { weights } = this;
    this.eachNode((first, node) => {
      for (let axis = 0; axis < 3; axis++) {
        const weight = weights[3 * node + axis];
        for (let at = first + axis; at < first + CHANNELS; at += 3) u[at] += weight * residual[at];
      }
    });
  }
}
