import { AXES, CORNERS, countOf, type Triple, tapOf } from '../grid.js';
import type { Lame } from './material.js';

export const TYPES = 256;
/** A row of the stiffness table is [3, 3, 27], and one of the load table [6, 3]. */
export const STENCIL = 243;
export const CHANNELS = 18;

/** The two directions of each strain in Voigt order. */
export const VOIGT = [
  [0, 0],
  [1, 1],
  [2, 2],
  [1, 2],
  [0, 2],
  [0, 1],
];

/** [p][q]: the integral over a voxel of one corner's shape function, derived along p, times another's along q. */
function gradientProducts(corner: Triple, other: Triple, edges: Triple): number[][] {
  const slope = (at: Triple, axis: number): number => (2 * at[axis] - 1) / edges[axis];
  const factor = (axis: number, p: number, q: number): number => {
    if (axis === p && axis === q) return slope(corner, axis) * slope(other, axis);
    if (axis === p) return slope(corner, axis) / 2;
    if (axis === q) return slope(other, axis) / 2;
    return corner[axis] === other[axis] ? 1 / 3 : 1 / 6;
  };
  return AXES.map((p) =>
    AXES.map((q) => countOf(edges) * factor(0, p, q) * factor(1, p, q) * factor(2, p, q)),
  );
}

/** How a row of the stiffness table holds its 27 blocks of 3 × 3. */
export interface StencilLayout {
  length: number;
  /** Where a block's first entry lies. Blocks that are given one place are added up. */
  blockAt(offset: Triple): number;
  rowStride: number;
  columnStride: number;
}

const FILTER_LAYOUT: StencilLayout = { length: STENCIL, blockAt: tapOf, rowStride: 81, columnStride: 27 };

/** What the voxel at one of the eight corners round a node adds to the node's stencil. */
function voxelStencil(
  { lambda, mu }: Lame,
  edges: Triple,
  voxel: number,
  layout: StencilLayout,
): Float64Array {
  const stencil = new Float64Array(layout.length);
  const own = CORNERS[7 - voxel];
  for (const other of CORNERS) {
    const g = gradientProducts(own, other, edges);
    const block = layout.blockAt(AXES.map((axis) => other[axis] - own[axis]));
    const trace = g[0][0] + g[1][1] + g[2][2];
    for (const a of AXES) {
      for (const k of AXES) {
        stencil[block + a * layout.rowStride + k * layout.columnStride] +=
          lambda * g[a][k] + mu * (g[k][a] + (a === k ? trace : 0));
      }
    }
  }
  return stencil;
}

/** [256, 3, 3, 27] by default, for exactly integrated trilinear bricks. */
export function stiffnessTable(material: Lame, edges: Triple, layout = FILTER_LAYOUT): Float64Array {
  const { length } = layout;
  const table = new Float64Array(TYPES * length);
  for (let voxel = 0; voxel < 8; voxel++) {
    // The types whose highest bit is this voxel's are those before them, plus its share.
    const share = voxelStencil(material, edges, voxel, layout);
    const earlier = length << voxel;
    for (let row = 0; row < earlier; row += length) {
      for (let at = 0; at < length; at++) table[earlier + row + at] = table[row + at] + share[at];
    }
  }
  return table;
}

/** [256, 18]: the forces on a node when its voxels take each of the six unit strains. */
export function loadTable({ lambda, mu }: Lame, edges: Triple): Float64Array {
  const table = new Float64Array(TYPES * CHANNELS);
  for (let type = 0; type < TYPES; type++) {
    // The solid's outward area at the node. It is counted in whole quarter faces, so that it is exactly 0 inside.
    const area = AXES.map((axis) => {
      const faces = CORNERS.reduce(
        (sum, corner, bit) => sum + ((type >> bit) & 1) * (1 - 2 * corner[axis]),
        0,
      );
      return (faces * countOf(edges)) / (4 * edges[axis]);
    });
    VOIGT.forEach(([p, q], load) => {
      const first = type * CHANNELS + 3 * load;
      if (p === q) for (const a of AXES) table[first + a] = lambda * area[a];
      table[first + p] += mu * area[q];
      table[first + q] += mu * area[p];
    });
  }
  return table;
}
