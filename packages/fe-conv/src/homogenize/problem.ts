import type { Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { checkMaterial, checkVoxelSize, type Lame, lameOf, MATERIAL_OPTIONS } from '../filters/material.js';
import { loadTable, stiffnessTable } from '../filters/tables.js';
import { type Triple, tapOf } from '../grid.js';
import type { HomogenizeInputs } from './index.js';

/** A cell in units that suit float32: the stiffer material's modulus is 1, and so is a voxel's volume. */
export interface Problem {
  voxels: Tensor<'int32'>;
  /** The unit of stress. */
  modulus: number;
  edges: Triple;
  solid: Lame;
  background: Lame;
}

const VOID: Lame = { lambda: 0, mu: 0 };
/** Past these, products of the solver's numbers leave the range of float32. */
const MOST_CONTRAST = 1e20;
const MOST_ASPECT = 1e4;

export function checkProblem(call: Call<HomogenizeInputs>): Problem {
  const voxels = call.inputs.int('voxels', ['X', 'Y', 'Z']);
  if (voxels.size === 0)
    call.fail('shape', `voxels must not be empty, but has shape [${voxels.shape.join(', ')}]`);
  const size = checkVoxelSize(call.options);
  if (Math.max(...size) > MOST_ASPECT * Math.min(...size))
    call.options.refuse('voxelSize', `within a factor of ${MOST_ASPECT} of a cube`);
  const meanEdge = size.reduce((product, edge) => product * Math.cbrt(edge), 1);

  const solid = checkMaterial(call.options);
  const nested = call.options.group('background', MATERIAL_OPTIONS);
  const background = nested && checkMaterial(nested);
  const moduli = [solid.youngsModulus, (background ?? solid).youngsModulus];
  const modulus = Math.max(...moduli);
  if (modulus > MOST_CONTRAST * Math.min(...moduli))
    nested?.refuse(
      'youngsModulus',
      `within a factor of ${MOST_CONTRAST.toExponential()} of the solid's (void needs no background)`,
    );
  return {
    voxels,
    modulus,
    edges: size.map((edge) => edge / meanEdge),
    solid: lameOf(solid, modulus),
    background: background ? lameOf(background, modulus) : VOID,
  };
}

/**
 * [256, 27, 3, columnLength]: each type's blocks by column, for both materials. Along an axis of one voxel, all three
 * taps reach the same node. They are added up here, where their large parts cancel: a sweep would take them for stiffness.
 */
export function stencilsOf(
  { voxels, edges, solid, background }: Problem,
  columnLength: number,
): Float64Array {
  const length = 27 * 3 * columnLength;
  const blockAt = (offset: Triple): number =>
    3 * columnLength * tapOf(offset.map((step, axis) => (voxels.shape[axis] > 1 ? step : 0)));
  const layout = { length, blockAt, rowStride: 1, columnStride: columnLength };
  const table = stiffnessTable(solid, edges, layout);
  if (background === VOID) return table;

  const others = stiffnessTable(background, edges, layout);
  for (let row = 0, opposite = table.length - length; opposite >= 0; row += length, opposite -= length) {
    for (let at = 0; at < length; at++) table[row + at] += others[opposite + at];
  }
  return table;
}

/** [256, 6, 3]. The background's area is the solid's turned round, so only their difference is loaded. */
export function loadsOf({ edges, solid, background }: Problem): Float64Array {
  // Materials may share a constant but for rounding. A load case of that noise alone could never converge.
  const gap = (a: number, b: number): number => (Math.abs(a - b) > 1e-12 * Math.abs(a) ? a - b : 0);
  return loadTable({ lambda: gap(solid.lambda, background.lambda), mu: gap(solid.mu, background.mu) }, edges);
}
