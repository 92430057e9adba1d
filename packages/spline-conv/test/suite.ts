import {
  splineBasis,
  splineBasisBackward,
  splineConv,
  splineConvBackward,
  splineWeighting,
  splineWeightingBackward,
} from '@ops/spline-conv';

export const suite = {
  operators: {
    splineBasis,
    splineBasisBackward,
    splineConv,
    splineConvBackward,
    splineWeighting,
    splineWeightingBackward,
  },
};
