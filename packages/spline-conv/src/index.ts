export { type SplineBasis, splineBasis, splineBasisBackward } from './basis/index.js';
export type { SplineOptions } from './basis/spline.js';
export {
  type SplineConvInputs,
  type SplineConvOptions,
  splineConv,
  splineConvBackward,
} from './conv/index.js';
export type { Aggregation, SplineConvGradients, SplineConvParams } from './conv/layer.js';
export { cartesianPseudo, inDegreePseudo } from './coordinates/index.js';
export { type GraphInputs, type GraphPlan, planGraph } from './graph/index.js';
export { type LoadedSplineConv, type LoadOptions, loadSplineConv, type StateTensor } from './load.js';
export { meshEdges } from './mesh.js';
export {
  type SplineWeightingGradients,
  type SplineWeightingInputs,
  splineWeighting,
  splineWeightingBackward,
} from './weighting/index.js';
