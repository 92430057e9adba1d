import {
  splineBasis,
  splineBasisBackward,
  splineConv,
  splineConvBackward,
  splineWeighting,
  splineWeightingBackward,
} from '@ops/spline-conv';
import { testCases } from '@ops/testing/suite';

testCases('spline-conv', new URL('cases', import.meta.url), {
  splineBasis,
  splineBasisBackward,
  splineConv,
  splineConvBackward,
  splineWeighting,
  splineWeightingBackward,
});
