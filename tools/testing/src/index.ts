// What tests and benchmarks share. Whatever needs vitest is in ./suite.
export { type CaseFile, readCaseFiles } from './case-files.js';
export { assertClose, assertSameBits, relativeError, stepsOf } from './compare.js';
export { failAllocation } from './contract/allocation.js';
export { dataFolder, dataPath, hasData } from './data.js';
export {
  disposeResult,
  download,
  type HostTensor,
  type HostTensors,
  type Operator,
  run,
  upload,
} from './host.js';
export { Random } from './random.js';
