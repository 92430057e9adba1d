export {
  type AdaptiveWarpGradients,
  type AdaptiveWarpInputs,
  adaptiveWarp,
  adaptiveWarpBackward,
} from './adaptive-warp/index.js';
export { type Flow, readFlo, writeFlo } from './flo.js';
export { type InterpolateInputs, type InterpolateOptions, interpolateFrame } from './interpolate/index.js';
export { drawImage, fromPixels, type Pixels, toPixels } from './pixels/index.js';
export {
  type ProjectFlowGradients,
  type ProjectFlowInputs,
  type ProjectFlowOptions,
  projectFlow,
  projectFlowBackward,
} from './project-flow/index.js';
export type { Boundary } from './warp/boundary.js';
export { type WarpGradients, type WarpInputs, type WarpOptions, warp, warpBackward } from './warp/index.js';
