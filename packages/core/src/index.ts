export type { Device, DeviceOptions, KernelTime, MemoryUsage, Plan, Tensor } from './api.js';
export { createDevice } from './create-device.js';
export type { ArrayOf, ComputeType, DType, FloatType, HostData, StorageType } from './dtype.js';
export { OpsError, type OpsErrorCode } from './errors.js';
