// What `@ops/core` is in Node. A browser's bundle takes index.ts, and so holds nothing of Dawn.
import type { Device, DeviceOptions } from './api.js';
import { openDevice } from './create-device.js';
import { requestAdapter } from './webgpu/dawn.js';

export * from './index.js';

export function createDevice(options?: DeviceOptions): Promise<Device> {
  return openDevice(globalThis.navigator?.gpu ?? { requestAdapter }, options);
}
