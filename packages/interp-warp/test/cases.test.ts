import { estimateFlow, interpolateFrame, planMotion, toPixels } from '@ops/interp-warp';
import { Random } from '@ops/testing';
import { testCases } from '@ops/testing/suite';
import { suite } from './suite.js';

testCases(
  'interp-warp',
  new URL('.', import.meta.url),
  suite,
  (recorded) => {
    const random = new Random(1);
    const [frame0, frame1, flow] = [3, 3, 2].map((channels) => random.uniform([1, channels, 7, 9]));
    const pixelsOf = async ({ image }) => ({ rows: [[...(await toPixels(image)).data]] });
    return {
      warp: recorded('warp-border-edges'),
      warpBackward: recorded('warp-backward-border-edges'),
      projectFlow: recorded('project-layers-fill'),
      projectFlowBackward: recorded('project-backward-depth'),
      adaptiveWarp: recorded('adaptive-edges-nonfinite'),
      adaptiveWarpBackward: recorded('adaptive-backward-edges-nonfinite'),
      splat: recorded('splat-soft-edges-nonfinite'),
      splatBackward: recorded('splat-backward-soft-random'),
      interpolateFrame: { operator: interpolateFrame, inputs: { frame0, frame1, flow } },
      estimateFlow: { operator: estimateFlow, inputs: { frame0, frame1 }, options: { quality: 'fast' } },
      'interpolateFrame without flow': {
        operator: interpolateFrame,
        inputs: { frame0, frame1 },
        options: { quality: 'fast' },
      },
      'interpolateFrame with a plan': {
        operator: interpolateFrame,
        inputs: {},
        plan: { operator: planMotion, inputs: { frame0, frame1 }, options: { quality: 'fast' } },
      },
      toPixels: { operator: pixelsOf, inputs: { image: frame0 } },
    };
  },
  { changedByLimits: ['warpBackward', 'adaptiveWarpBackward'] },
);
