import { CHANNELS, VOIGT } from '../../filters/element.js';
import { AXES, CORNERS, eachGridPoint, indexAt, type Triple } from '../../grid.js';
import { CASES } from '../method.js';
import type { Problem } from '../problem.js';
import type { Field } from './matrix.js';

/** Returns the gradients of the shape functions by corner and axis, at the Gauss point near one corner. */
function slopesAt(point: Triple, edges: Triple): number[][] {
  const factor = (corner: Triple, axis: number): number =>
    0.5 + (corner[axis] === point[axis] ? 0.5 : -0.5) / Math.sqrt(3);
  return CORNERS.map((corner) =>
    AXES.map(
      (axis) =>
        ((2 * corner[axis] - 1) / edges[axis]) *
        factor(corner, (axis + 1) % 3) *
        factor(corner, (axis + 2) % 3),
    ),
  );
}

/** Integrates strain times stress at each voxel's eight Gauss points. A strain is the unit one minus that of `chi`. */
export function energiesOf(
  { voxels, edges, solid, background }: Problem,
  types: Int32Array,
  chi: Field,
): Float64Array {
  const points = CORNERS.map((point) => slopesAt(point, edges));
  const energies = new Float64Array(CASES * CASES);
  const gradients = new Float64Array(3 * CHANNELS);
  const [strains, stresses] = [new Float64Array(CASES * 6), new Float64Array(CASES * 6)];

  eachGridPoint(voxels.shape, (voxel, x, y, z) => {
    const { lambda, mu } = types[voxel] >> 7 ? solid : background;
    if (mu === 0) return;
    const nodes = CORNERS.map(([dx, dy, dz]) => CHANNELS * indexAt(voxels.shape, x + dx, y + dy, z + dz));
    for (const slopes of points) {
      gradients.fill(0);
      slopes.forEach((slope, corner) => {
        for (let channel = 0; channel < CHANNELS; channel++) {
          for (let axis = 0; axis < 3; axis++)
            gradients[3 * channel + axis] += slope[axis] * chi[nodes[corner] + channel];
        }
      });
      for (let load = 0; load < CASES; load++) {
        const first = 6 * load;
        VOIGT.forEach(([p, q], i) => {
          const fluctuation =
            gradients[9 * load + 3 * p + q] + (p === q ? 0 : gradients[9 * load + 3 * q + p]);
          strains[first + i] = Number(i === load) - fluctuation;
        });
        const pressure = lambda * (strains[first] + strains[first + 1] + strains[first + 2]);
        for (let i = 0; i < 6; i++)
          stresses[first + i] = i < 3 ? pressure + 2 * mu * strains[first + i] : mu * strains[first + i];
      }
      for (let row = 0; row < CASES; row++) {
        for (let column = 0; column < CASES; column++) {
          for (let i = 0; i < 6; i++)
            energies[CASES * row + column] += (strains[6 * row + i] * stresses[6 * column + i]) / 8;
        }
      }
    }
  });
  return energies;
}
