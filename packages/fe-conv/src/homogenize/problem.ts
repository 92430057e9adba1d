import type { Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { faceLoads, voxelStencils } from '../filters/element.js';
import { checkMaterial, checkVoxelSize, type Lame, lameOf, MATERIAL_OPTIONS } from '../filters/material.js';
import { countOf, type Triple, tapOf } from '../grid.js';
import type { HomogenizeInputs } from './index.js';
import { levelSizes } from './method.js';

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

/** Refuses a cell whose largest arrays would not fit. In a thin one, that is the first coarse matrix. */
export function checkRoom(
  call: Call,
  { voxels }: Problem,
  nodeBytes: { field: number; coarseMatrix: number },
): void {
  const [, coarse] = levelSizes(voxels.shape);
  const bytes = Math.max(nodeBytes.field * voxels.size, nodeBytes.coarseMatrix * countOf(coarse));
  if (bytes <= call.maxBytes) return;
  const needs = `a grid of ${voxels.shape.join(' × ')} needs ${bytes} bytes in one tensor`;
  const raise =
    call.device.backend === 'cpu'
      ? ''
      : "createDevice({ limits: 'adapter' }) gives the most that the adapter allows, or else ";
  call.fail('limit', `${needs}, but the limit is ${call.maxBytes}; ${raise}use a coarser grid`);
}

/**
 * [8, 27, 3, columnLength]: a material's `voxelStencils`, with their blocks by column. Along an axis of one voxel, all
 * three taps reach the same node. They are added up here, where their large parts cancel: a sweep would take those for stiffness.
 */
export function sharesOf({ voxels, edges }: Problem, material: Lame, columnLength: number): Float64Array {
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

/** The `faceLoads` where the solid meets the background, which pushes back with its own. */
export function loadsOf({ edges, solid, background }: Problem): Float64Array {
  // Materials may share a constant but for rounding. A load case of that noise alone could never converge.
  const gap = (a: number, b: number): number => (Math.abs(a - b) > 1e-12 * Math.abs(a) ? a - b : 0);
  return faceLoads({ lambda: gap(solid.lambda, background.lambda), mu: gap(solid.mu, background.mu) }, edges);
}
