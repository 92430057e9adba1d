// The generators of benchmark inputs that tools use outside a row.
export { flowInputs, type WorkloadName } from '../node_modules/@ops/interp-warp/bench/workloads.js';
export { buildScene } from '../node_modules/@ops/schur-e/bench/scene.js';
