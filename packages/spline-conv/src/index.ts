export {
  type SplineWeightingGradients,
  type SplineWeightingInputs,
  splineWeighting,
  splineWeightingBackward,
} from './weighting/index.js';
