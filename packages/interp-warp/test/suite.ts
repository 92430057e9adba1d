import {
  adaptiveWarp,
  adaptiveWarpBackward,
  projectFlow,
  projectFlowBackward,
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
  },
};
