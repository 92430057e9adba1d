export { type EngineeringConstants, engineeringConstants } from './constants.js';
export { type FeConvRGradients, type FeConvRInputs, feConvR, feConvRBackward } from './fe-conv-r/index.js';
