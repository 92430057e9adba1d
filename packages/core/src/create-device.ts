import type { Device, DeviceOptions } from './api.js';
import { CpuBackend } from './cpu.js';
import { DeviceImpl } from './device.js';
import { OpsError } from './errors.js';
import { Options } from './options.js';
import { Tracker } from './tracker.js';
import { GpuBackend } from './webgpu/backend.js';
import { requestDevice } from './webgpu/request-device.js';

const OPTIONS = ['backend', 'gpuDevice', 'limits', 'powerPreference', 'poolBytes', 'onError'];

/** Opens a device, in a browser or in Node (where WebGPU comes from the `webgpu` package). */
export async function createDevice(options: DeviceOptions = {}): Promise<Device> {
  const given: Options = new Options('createDevice', options, OPTIONS);
  const backend = given.choice('backend', ['webgpu', 'cpu', 'auto'], 'webgpu');
  const limits = given.choice('limits', ['adapter', 'default'], 'adapter');
  const power = given.choice('powerPreference', ['high-performance', 'low-power'], 'high-performance');
  const poolBytes =
    options.poolBytes === undefined ? undefined : given.integer('poolBytes', { min: 0, max: Infinity });
  const { gpuDevice: adopted, onError } = options;
  if (onError !== undefined && typeof onError !== 'function') given.refuse('onError', 'a function');
  if (adopted !== undefined) {
    if (typeof adopted?.createBuffer !== 'function') given.refuse('gpuDevice', 'a GPUDevice');
    if (backend === 'cpu') given.refuse('backend', "'webgpu' or 'auto' beside gpuDevice");
  }

  const tracker = new Tracker();
  if (backend !== 'cpu') {
    try {
      const gpuDevice = adopted ?? (await requestDevice(limits, power));
      const poolCeiling = (remadeBytes: number): number =>
        poolBytes ?? tracker.peakBytes + Math.min(remadeBytes, tracker.peakBytes);
      const runtime = new GpuBackend(gpuDevice, { adopted: adopted !== undefined, poolCeiling, onError });
      return new DeviceImpl(runtime, tracker);
    } catch (error) {
      if (backend !== 'auto' || !(error instanceof OpsError && error.code === 'unavailable')) throw error;
    }
  }
  return new DeviceImpl(new CpuBackend(), tracker);
}
