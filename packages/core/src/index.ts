export type { Device, DeviceOptions, KernelTime, MemoryUsage, Plan, Tensor } from './api.js';
export { createDevice } from './create-device.js';
export type { ArrayOf, DType, FloatType, HostData } from './dtype.js';
export { OpsError, type OpsErrorCode } from './errors.js';
