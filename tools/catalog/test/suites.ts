// A package's `exports` list only what it publishes, so its other files are read from where pnpm links it.
import type { Suite } from '@ops/testing/case';
import { suite as feConv } from '../node_modules/@ops/fe-conv/test/suite.js';
import { suite as interpWarp } from '../node_modules/@ops/interp-warp/test/suite.js';
import { suite as roiawarePool3d } from '../node_modules/@ops/roiaware-pool3d/test/suite.js';
import { suite as schurE } from '../node_modules/@ops/schur-e/test/suite.js';
import { suite as splineConv } from '../node_modules/@ops/spline-conv/test/suite.js';

/** By the name of the package. This module also loads in a browser. */
export const suites: Record<string, Suite> = {
  'interp-warp': interpWarp,
  'roiaware-pool3d': roiawarePool3d,
  'spline-conv': splineConv,
  'fe-conv': feConv,
  'schur-e': schurE,
};
