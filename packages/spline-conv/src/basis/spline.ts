import type { FloatType, Tensor } from '@ops/core';
import type { Call, Defines, Fault } from '@ops/core/kernel';

export interface SplineOptions {
  /** Each of the D dimensions has this many control points. One number serves for all, and K is their product. */
  kernelSize: number | readonly number[];
  /** A closed dimension is periodic. Default: true. */
  isOpenSpline?: boolean | readonly boolean[];
  /** The degree is 1 (the default), 2 or 3. An edge blends S = (degree + 1)^D matrices. */
  degree?: number;
  /** Makes a pseudo outside [0, 1] a `value` error. By default the spline wraps round. */
  checkRange?: boolean;
}

export interface SplineBasis<D extends FloatType = FloatType> {
  /** [E, S]: the coefficient of each matrix that an edge blends. A row sums to 1. */
  basis: Tensor<D>;
  /** [E, S]: which of the K matrices those are. */
  weightIndex: Tensor<'int32'>;
}

export const SPLINE_OPTIONS = ['kernelSize', 'isOpenSpline', 'degree', 'checkRange'] as const;

export interface Spline {
  options: {
    kernelSize: readonly number[];
    isOpenSpline: readonly boolean[];
    degree: number;
    checkRange: boolean;
  };
  /** The knots cut each dimension into this many cells. */
  cells: readonly number[];
  /** This is K. */
  matrices: number;
  /** This is S, the number of basis functions that are not zero within a cell. */
  taps: number;
}

const MAX_TAPS = 2 ** 20;
const MAX_MATRICES = 2 ** 31 - 1;

/** A 1-D pseudo is one column. */
export function checkPseudo(call: Call<{ pseudo?: Tensor<FloatType> }>): Tensor<FloatType> {
  return call.inputs.float('pseudo', call.inputs.rank('pseudo') === 1 ? ['E'] : ['E', 'D']);
}

export function checkSpline(call: Call, pseudo: Tensor): Spline {
  const [, dimensions = 1] = pseudo.shape;
  const entries = call.options.lengthOf('kernelSize') ?? dimensions;
  if (entries !== dimensions) {
    call.fail('shape', `pseudo has ${dimensions} columns, but kernelSize has ${entries} entries`);
  }
  if (dimensions === 0) call.fail('shape', 'pseudo must have at least one column, but has 0');
  const degree = call.options.integer('degree', { min: 1, max: 3, fallback: 1 });
  const taps = (degree + 1) ** dimensions;
  if (taps > MAX_TAPS) {
    const blend = `in ${dimensions} dimensions, an edge would blend ${degree + 1}^${dimensions} matrices`;
    call.fail('limit', `${blend}, but the limit is ${MAX_TAPS}; use fewer dimensions or a lower degree`);
  }

  const kernelSize = call.options.integers('kernelSize', dimensions, { min: 1 });
  const isOpenSpline = call.options.flags('isOpenSpline', dimensions, true);
  const cells = kernelSize.map((size, axis) => (isOpenSpline[axis] ? size - degree : size));
  if (cells.some((count) => count < 0)) {
    call.options.refuse('kernelSize', `at least the degree, ${degree}, where the spline is open`);
  }
  const matrices = kernelSize.reduce((product, size) => product * size);
  if (matrices > MAX_MATRICES) {
    call.fail(
      'limit',
      `kernelSize makes ${matrices} matrices, but the limit is ${MAX_MATRICES}; use a smaller one`,
    );
  }
  const options = { kernelSize, isOpenSpline, degree, checkRange: call.options.flag('checkRange', false) };
  return { options, cells, matrices, taps };
}

/** Gives the defines that spline.wgsl needs. */
export function splineDefines({ options, taps }: Spline): Defines {
  return {
    DIMENSIONS: options.kernelSize.length,
    DEGREE: options.degree,
    TAPS: taps,
    SIZES: options.kernelSize,
  };
}

/** The fault's position counts the elements of pseudo. */
export function pseudoFault({ options, cells }: Spline): Fault {
  const rule = options.checkRange ? 'outside [0, 1]' : 'NaN, infinite or too large';
  return {
    code: 'value',
    describe(position: number): string {
      const edge = Math.floor(position / cells.length);
      return `edge ${edge} has a pseudo[${edge}, ${position % cells.length}] that is ${rule}`;
    },
  };
}
