import type { FloatType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { faceLoads, voxelStencils } from '../filters/element.js';
import { checkMaterial, checkVoxelSize, type Lame, lameOf, MATERIAL_OPTIONS } from '../filters/material.js';
import { countOf, type Triple, tapOf } from '../grid.js';
import { levelSizes } from './method.js';

export interface HomogenizeInputs {
  /** [X, Y, Z]: one period of the microstructure, solid where not 0. */
  voxels: Tensor<'int32'>;
}

/** A problem is a cell in units that suit float32: the stiffer material's modulus is 1, and so is a voxel's volume. */
export interface Problem {
  voxels: Tensor<'int32'>;
  /** This is the unit of stress. */
  modulus: number;
  edges: Triple;
  solid: Lame;
  background: Lame;
}

const VOID: Lame = { lambda: 0, mu: 0 };
/** Past these, products of the solver's numbers leave the range of float32. */
const MAX_CONTRAST = 1e20;
const MAX_ASPECT = 1e4;

export function checkProblem(call: Call<HomogenizeInputs>): Problem {
  const voxels = call.inputs.int('voxels', ['X', 'Y', 'Z']);
  if (voxels.size === 0)
    call.fail('shape', `voxels must not be empty, but has shape [${voxels.shape.join(', ')}]`);
  const size = checkVoxelSize(call.options);
  if (Math.max(...size) > MAX_ASPECT * Math.min(...size))
    call.options.refuse('voxelSize', `within a factor of ${MAX_ASPECT} of a cube`);
  const meanEdge = size.reduce((product, edge) => product * Math.cbrt(edge), 1);

  const solid = checkMaterial(call.options);
  const nested = call.options.group('background', MATERIAL_OPTIONS);
  const background = nested && checkMaterial(nested);
  const moduli = [solid.youngsModulus, (background ?? solid).youngsModulus];
  const modulus = Math.max(...moduli);
  if (modulus > MAX_CONTRAST * Math.min(...moduli))
    nested?.refuse(
      'youngsModulus',
      `within a factor of ${MAX_CONTRAST.toExponential()} of the solid's (void needs no background)`,
    );
  return {
    voxels,
    modulus,
    edges: size.map((edge) => edge / meanEdge),
    solid: lameOf(solid, modulus),
    background: background ? lameOf(background, modulus) : VOID,
  };
}

/** Refuses a cell whose largest arrays would not fit. In a thin one, that is the first coarse matrix. */
export function checkMemory(
  call: Call,
  { voxels }: Problem,
  dtype: FloatType,
  nodeFloats: { field: number; coarseMatrix: number },
): void {
  const [, coarse] = levelSizes(voxels.shape);
  const [field, matrix] = [
    [...voxels.shape, nodeFloats.field],
    [...coarse, nodeFloats.coarseMatrix],
  ];
  const fieldIsLarger = voxels.size * nodeFloats.field > countOf(coarse) * nodeFloats.coarseMatrix;
  call.fits(fieldIsLarger ? field : matrix, dtype, `use a coarser grid than ${voxels.shape.join(' × ')}`);
}

/**
 * Returns [8, 27, 3, columnLength]: a material's `voxelStencils`, with their blocks by column. Along an axis of one
 * voxel, all three taps reach the same node. They are added up here, where their large parts cancel, because the
 * smoother would take those parts for stiffness.
 */
export function contributionsOf(
  { voxels, edges }: Problem,
  material: Lame,
  columnLength: number,
): Float64Array {
  const blockLength = 3 * columnLength;
  const layout = {
    length: 27 * blockLength,
    blockAt: (offset: Triple) =>
      blockLength * tapOf(offset.map((step, axis) => (voxels.shape[axis] > 1 ? step : 0))),
    rowStride: 1,
    columnStride: columnLength,
  };
  return voxelStencils(material, edges, layout);
}

/** Returns the `faceLoads` at an interface, where the loads of the solid and the background oppose each other. */
export function loadsOf({ edges, solid, background }: Problem): Float64Array {
  // Materials may share a constant but for rounding. A load case of that noise alone could never converge.
  const gap = (a: number, b: number): number => (Math.abs(a - b) > 1e-12 * Math.abs(a) ? a - b : 0);
  return faceLoads({ lambda: gap(solid.lambda, background.lambda), mu: gap(solid.mu, background.mu) }, edges);
}
