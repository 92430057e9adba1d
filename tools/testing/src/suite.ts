export { testCases } from './cases.js';
export { expectFailure, expectGradients, expectReference, expectRefusal } from './checks.js';
export {
  crampedDevice,
  onEachDevice,
  onEachGpu,
  requireHardware,
  useDevice,
  usePoisonedGpu,
} from './devices.js';
export { forAll, lengths, seeds } from './properties.js';
