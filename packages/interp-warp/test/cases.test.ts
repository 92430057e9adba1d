import {
  adaptiveWarp,
  adaptiveWarpBackward,
  projectFlow,
  projectFlowBackward,
  warp,
  warpBackward,
} from '@ops/interp-warp';
import { testCases } from '@ops/testing/suite';

testCases('interp-warp', new URL('cases', import.meta.url), {
  warp,
  warpBackward,
  projectFlow,
  projectFlowBackward,
  adaptiveWarp,
  adaptiveWarpBackward,
});
