import { AXES, CORNERS, countOf, type Triple } from '../grid.js';
import type { Lame } from './material.js';

/** There are six load cases of three directions each. */
export const CHANNELS = 18;

/** Each strain, in Voigt order, involves these two directions. */
export const VOIGT = [
  [0, 0],
  [1, 1],
  [2, 2],
  [1, 2],
  [0, 2],
  [0, 1],
];

/** A layout says how a stencil stores its 27 blocks of 3 × 3. */
export interface StencilLayout {
  length: number;
  /** Returns where a block's first entry lies. Blocks that are given the same position are added up. */
  blockAt(offset: Triple): number;
  rowStride: number;
  columnStride: number;
}

/** Returns the mean over a voxel of one corner's shape function, differentiated along p, times another's along q. */
function gradientProduct(corner: Triple, other: Triple, edges: Triple, p: number, q: number): number {
  let product = ((2 * corner[p] - 1) / edges[p]) * ((2 * other[q] - 1) / edges[q]);
  for (let axis = 0; axis < 3; axis++) {
    if (axis !== p && axis !== q) product /= corner[axis] === other[axis] ? 3 : 6;
    else if (p !== q) product /= 2;
  }
  return product;
}

/** Returns [8, layout]: what each voxel round a node adds to its stencil, as an exactly integrated trilinear brick. */
export function voxelStencils({ lambda, mu }: Lame, edges: Triple, layout: StencilLayout): Float64Array {
  const stencils = new Float64Array(8 * layout.length);
  const volume = countOf(edges);
  for (let voxel = 0; voxel < 8; voxel++) {
    const own = CORNERS[7 - voxel];
    for (const other of CORNERS) {
      const g = (p: number, q: number): number => volume * gradientProduct(own, other, edges, p, q);
      const block = voxel * layout.length + layout.blockAt(AXES.map((axis) => other[axis] - own[axis]));
      const trace = g(0, 0) + g(1, 1) + g(2, 2);
      for (const a of AXES) {
        for (const k of AXES) {
          stencils[block + a * layout.rowStride + k * layout.columnStride] +=
            lambda * g(a, k) + mu * (g(k, a) + (a === k ? trace : 0));
        }
      }
    }
  }
  return stencils;
}

/** Returns [3, 18]: by axis, the force on a quarter of a voxel's face under each of the six unit strains. */
export function faceLoads({ lambda, mu }: Lame, edges: Triple): Float64Array {
  const loads = new Float64Array(3 * CHANNELS);
  const add = (axis: number, channel: number, stress: number): void => {
    loads[axis * CHANNELS + channel] += (stress * countOf(edges)) / (4 * edges[axis]);
  };
  VOIGT.forEach(([p, q], load) => {
    if (p === q) for (const axis of AXES) add(axis, 3 * load + axis, lambda);
    add(q, 3 * load + p, mu);
    add(p, 3 * load + q, mu);
  });
  return loads;
}
