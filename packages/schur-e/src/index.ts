export {
  type BundleAdjusted,
  type BundleAdjustOptions,
  bundleAdjust,
  type Observations,
} from './adjust/index.js';
export type { Edges } from './edges.js';
export { computeEQEt, computeEQEtSparse, type SparseBlocks } from './eqet/index.js';
export { computeEtv } from './etv/index.js';
export { computeEv } from './ev/index.js';
export type { BlockEInputs } from './matrix/index.js';
export { planBlockE } from './plan/index.js';
export type { BlockEOptions, BlockEPlan } from './plan/structure.js';
export { type ReprojectInputs, reproject } from './reproject/index.js';
