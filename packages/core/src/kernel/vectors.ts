import type { DType } from '../dtype.js';

const SCALARS = { WIDTH: 1, Floats: 'f32', Ints: 'i32', Stored: 'f32' } as const;
const VECTORS = { WIDTH: 4, Floats: 'vec4f', Ints: 'vec4i', Stored: 'vec4f' } as const;
const HALF_SCALARS = { ...SCALARS, Stored: 'f16' } as const;
const HALF_VECTORS = { ...VECTORS, Stored: 'vec4<f16>' } as const;

/**
 * Defines `WIDTH`, `Floats` and `Ints` as the widest loads that divide a row of this length, and `Stored` as
 * `Floats` in the width of `dtype`.
 */
export function vectorDefines(
  rowLength: number,
  dtype?: DType,
): { readonly WIDTH: 1 | 4; readonly Floats: string; readonly Ints: string; readonly Stored: string } {
  if (dtype === 'float16') return rowLength % 4 === 0 ? HALF_VECTORS : HALF_SCALARS;
  return rowLength % 4 === 0 ? VECTORS : SCALARS;
}
