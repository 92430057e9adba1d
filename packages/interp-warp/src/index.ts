export { type Flow, readFlo, writeFlo } from './flo.js';
export type { Boundary } from './warp/boundary.js';
export {
  type WarpGradients,
  type WarpInputs,
  type WarpOptions,
  warp,
  warpBackward,
} from './warp/index.js';
