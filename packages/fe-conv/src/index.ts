export { type EngineeringConstants, engineeringConstants } from './engineering-constants.js';
export { type FeConvGradients, type FeConvInputs, feConv, feConvBackward } from './fe-conv/index.js';
export { type FeConvRGradients, type FeConvRInputs, feConvR, feConvRBackward } from './fe-conv-r/index.js';
export { type FilterOptions, loadFilters, stiffnessFilters } from './filters/index.js';
export type { Material } from './filters/material.js';
export type { Boundary, BoundaryOptions } from './grid.js';
export { type H8TypesInputs, h8Types } from './h8-types/index.js';
export {
  type Homogenized,
  type HomogenizeInputs,
  type HomogenizeOptions,
  homogenize,
} from './homogenize/index.js';
