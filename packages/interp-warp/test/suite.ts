import {
  adaptiveWarp,
  adaptiveWarpBackward,
  projectFlow,
  projectFlowBackward,
  splat,
  splatBackward,
  warp,
  warpBackward,
} from '@ops/interp-warp';

export const suite = {
  operators: {
    warp,
    warpBackward,
    projectFlow,
    projectFlowBackward,
    adaptiveWarp,
    adaptiveWarpBackward,
    splat,
    splatBackward,
  },
};
