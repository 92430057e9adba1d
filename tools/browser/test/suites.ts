import { suite as feConv } from '../../../packages/fe-conv/test/suite.js';
import { suite as interpWarp } from '../../../packages/interp-warp/test/suite.js';
import { suite as roiawarePool3d } from '../../../packages/roiaware-pool3d/test/suite.js';
import { suite as schurE } from '../../../packages/schur-e/test/suite.js';
import { suite as splineConv } from '../../../packages/spline-conv/test/suite.js';

export const suites = {
  'interp-warp': interpWarp,
  'roiaware-pool3d': roiawarePool3d,
  'spline-conv': splineConv,
  'fe-conv': feConv,
  'schur-e': schurE,
};
