// The generator of benchmark inputs that tools use outside a row.
export { flowInputs, type WorkloadName } from '../node_modules/@ops/interp-warp/bench/workloads.js';
