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
export { crampedHalfDevice, HALF_TOLERANCE, withHalves } from './halves.js';
export { expectEachClose, repeated } from './periodic.js';
export { combinations, forAll, lengths, seeds, subsets } from './properties.js';
