import { CHANNELS } from '../../filters/element.js';
import { STENCIL } from '../../filters/tables.js';
import { countOf, eachGridPoint, indexAt, TAPS, type Triple } from '../../grid.js';
import { type Field, Matrix } from './matrix.js';

/** Returns where each fine node from -1 to `length` lies among the coarse ones, as if the axis did not wrap. */
function coarsePositions(length: number): Float64Array {
  return new Float64Array(length + 2).map((_, at) => {
    const shifted = at - 1 + (length % 2);
    const periods = Math.floor(shifted / length);
    return periods * Math.ceil(length / 2) + (shifted - periods * length) / 2;
  });
}

/** A fine node lies on a coarse node, or halfway between two. */
const parentWeight = (position: number): number => (Number.isInteger(position) ? 1 : 0.5);

/** A transfer is trilinear interpolation from a grid of half the size, and its transpose. */
export class Transfer {
  readonly #positions: Float64Array[];

  constructor(
    readonly fine: Matrix,
    readonly coarse: Triple,
  ) {
    this.#positions = fine.size.map(coarsePositions);
  }

  /** Adds the interpolated field to `fine`. */
  prolong(coarse: Field, fine: Field): void {
    this.#eachPair((node, parent, weight) => {
      for (let at = 0; at < CHANNELS; at++)
        fine[CHANNELS * node + at] += weight * coarse[CHANNELS * parent + at];
    });
  }

  restrict(fine: Field, coarse: Field): void {
    coarse.fill(0);
    this.#eachPair((node, parent, weight) => {
      for (let at = 0; at < CHANNELS; at++)
        coarse[CHANNELS * parent + at] += weight * fine[CHANNELS * node + at];
    });
  }

  /** Returns PᵀKP. Along an axis of one node, its three taps become one. */
  coarsen(): Matrix {
    const { blocks, stencils } = this.fine;
    const coarseBlocks = new Float64Array(countOf(this.coarse) * STENCIL);
    const [strideX, strideY, strideZ] = this.coarse.map((length, axis) => (length > 1 ? 9 * 3 ** axis : 0));
    eachGridPoint(this.fine.size, (node, x, y, z) => {
      if (this.fine.isVoid(node)) return;
      this.#eachParent(x, y, z, (ownX, ownY, ownZ, ownWeight) => {
        const centre = indexAt(this.coarse, ownX, ownY, ownZ) * STENCIL + 9 * 13;
        TAPS.forEach((step, tap) => {
          const from = stencils[node] * STENCIL + 9 * tap;
          this.#eachParent(x + step[0], y + step[1], z + step[2], (otherX, otherY, otherZ, weight) => {
            const to =
              centre + (otherX - ownX) * strideX + (otherY - ownY) * strideY + (otherZ - ownZ) * strideZ;
            for (let at = 0; at < 9; at++) coarseBlocks[to + at] += ownWeight * weight * blocks[from + at];
          });
        });
      });
    });
    return new Matrix(
      this.coarse,
      coarseBlocks,
      new Int32Array(countOf(this.coarse)).map((_, node) => node),
    );
  }

  #eachPair(visit: (node: number, parent: number, weight: number) => void): void {
    eachGridPoint(this.fine.size, (node, x, y, z) => {
      if (this.fine.isVoid(node)) return;
      this.#eachParent(x, y, z, (i, j, k, weight) => visit(node, indexAt(this.coarse, i, j, k), weight));
    });
  }

  #eachParent(
    x: number,
    y: number,
    z: number,
    visit: (i: number, j: number, k: number, weight: number) => void,
  ): void {
    const atX = this.#positions[0][x + 1];
    const atY = this.#positions[1][y + 1];
    const atZ = this.#positions[2][z + 1];
    const weight = parentWeight(atX) * parentWeight(atY) * parentWeight(atZ);
    for (let i = Math.floor(atX); i <= Math.ceil(atX); i++) {
      for (let j = Math.floor(atY); j <= Math.ceil(atY); j++) {
        for (let k = Math.floor(atZ); k <= Math.ceil(atZ); k++) visit(i, j, k, weight);
      }
    }
  }
}
