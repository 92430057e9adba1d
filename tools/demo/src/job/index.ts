// The command-line parts that the packages' examples share.
export { type BackendFlag, backendOption, openDevice } from './backend.js';
export { isCount, numbers, oneNumber } from './numbers.js';
export { reportCheck, runJob } from './outcome.js';
