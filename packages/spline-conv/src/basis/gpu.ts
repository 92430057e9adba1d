import type { FloatType, Tensor } from '@ops/core';
import type { Call, Kernel } from '@ops/core/kernel';
import { WORKGROUP_SIZE, workgroupsFor } from '../workgroup.js';
import expandSource from './expand.wgsl';
import gradPseudoSource from './grad-pseudo.wgsl';
import locateSource from './locate.wgsl';
import { pseudoFault, type Spline, type SplineBasis, splineDefines } from './spline.js';
import splineSource from './spline.wgsl';

const locateKernel = {
  name: 'locate',
  source: [locateSource],
  params: { edges: 'u32' },
  buffers: { pseudo: 'read', cells: 'write', fractions: 'write' },
  constants: { WORKGROUP_SIZE },
  reportsFaults: true,
} as const satisfies Kernel;

const expandKernel = {
  name: 'expand-basis',
  source: [expandSource, splineSource],
  params: { terms: 'u32' },
  buffers: { cells: 'read', fractions: 'read', basis: 'write', weightIndex: 'write' },
  constants: { WORKGROUP_SIZE },
} as const satisfies Kernel;

const gradPseudoKernel = {
  name: 'grad-pseudo',
  source: [gradPseudoSource, splineSource],
  params: { edges: 'u32', firstTap: 'u32', taps: 'u32', adds: 'u32' },
  buffers: { fractions: 'read', gradBasis: 'read', order: 'read', gradPseudo: 'write' },
  constants: { WORKGROUP_SIZE },
} as const satisfies Kernel;

/** This holds each edge's cell, and how far into it the edge lies in each dimension. */
export interface Located {
  cells: Tensor<'int32'>;
  fractions: Tensor<FloatType>;
}

export function locateGpu(call: Call, spline: Spline, pseudo: Tensor<FloatType>): Located {
  const [edges] = pseudo.shape;
  const { kernelSize, checkRange } = spline.options;
  const located = { cells: call.empty([edges], 'int32'), fractions: call.empty(pseudo.shape, pseudo.dtype) };
  call.dispatch(locateKernel, {
    workgroups: workgroupsFor(edges),
    buffers: { pseudo, ...located },
    params: { edges },
    defines: {
      DIMENSIONS: kernelSize.length,
      SIZES: kernelSize,
      CELLS: spline.cells,
      CHECK_RANGE: checkRange,
    },
    faults: [pseudoFault(spline)],
  });
  return located;
}

export function expandGpu(
  call: Call,
  spline: Spline,
  located: Located,
  { basis, weightIndex }: Partial<SplineBasis>,
): void {
  const terms = (basis ?? weightIndex)?.size ?? 0;
  call.dispatch(expandKernel, {
    workgroups: workgroupsFor(terms),
    buffers: { basis, weightIndex, ...located },
    params: { terms },
    defines: {
      WANT_BASIS: basis !== undefined,
      WANT_INDEX: weightIndex !== undefined,
      ...splineDefines(spline),
    },
  });
}

interface GradPseudo {
  fractions: Tensor<FloatType>;
  /** Its columns are the taps from `firstTap` on. */
  gradBasis: Tensor<FloatType>;
  firstTap: number;
  /** If the rows are sorted, this names the edge of each. */
  order?: Tensor<'int32'>;
  gradPseudo: Tensor<FloatType>;
  adds: boolean;
}

export function gradPseudoGpu(call: Call, spline: Spline, args: GradPseudo): void {
  const { fractions, gradBasis, firstTap, order, gradPseudo } = args;
  const [edges, taps] = gradBasis.shape;
  call.dispatch(gradPseudoKernel, {
    workgroups: workgroupsFor(gradPseudo.size),
    buffers: { fractions, gradBasis, order, gradPseudo },
    params: { edges, firstTap, taps, adds: Number(args.adds) },
    defines: { CELLS: spline.cells, SORTED: order !== undefined, ...splineDefines(spline) },
  });
}
