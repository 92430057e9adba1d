export { testCases } from './cases.js';
export { expectFailure, expectGradients, expectReference } from './checks.js';
export { crampedDevice, onEachDevice, onEachGpu, useDevice } from './devices.js';
