// What `@ops/core` is in Node. A browser's bundle takes index.ts, and so holds nothing of Dawn.
import type { Device, DeviceOptions } from './api.js';
import { openDevice } from './create-device.js';
import { running } from './webgpu/compiler.js';
import { requestAdapter } from './webgpu/dawn.js';

export * from './index.js';

/** The core is compiled without Node's types. */
declare const process: { on(event: 'exit', listener: () => void): void };

let guardsExit = false;

/** The process crashes if it exits while one of Dawn's threads compiles. Destroying a device waits for those. */
function stopCompiling(): void {
  for (const gpuDevice of running.values()) gpuDevice.destroy();
}

export function createDevice(options?: DeviceOptions): Promise<Device> {
  if (!guardsExit) process.on('exit', stopCompiling);
  guardsExit = true;
  return openDevice(globalThis.navigator?.gpu ?? { requestAdapter }, options);
}
