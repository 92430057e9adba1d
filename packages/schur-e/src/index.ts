export { computeEQEt } from './eqet/index.js';
export { computeEtv } from './etv/index.js';
export { computeEv } from './ev/index.js';
export type { BlockEInputs } from './matrix.js';
export { planBlockE } from './plan/index.js';
export type { BlockEOptions, BlockEPlan, Edges } from './plan/structure.js';
