import type { Device, DeviceOptions } from './api.js';
import { CpuBackend } from './cpu.js';
import { DeviceImpl } from './device.js';
import { OpsError } from './errors.js';
import { Options } from './options.js';
import { Tracker } from './tracker.js';
import { GpuBackend } from './webgpu/backend.js';
import { type AdapterSource, requestDevice } from './webgpu/request-device.js';

const OPTIONS = ['backend', 'gpuDevice', 'limits', 'powerPreference', 'poolBytes', 'onError'];

/** Opens a device, in a browser or in Node (where WebGPU comes from the `webgpu` package). */
export function createDevice(options?: DeviceOptions): Promise<Device> {
  return openDevice(globalThis.navigator?.gpu, options);
}

export async function openDevice(
  gpu: AdapterSource | undefined,
  options: DeviceOptions = {},
): Promise<Device> {
  const given: Options = new Options('createDevice', options, OPTIONS);
  const backend = given.choice('backend', ['webgpu', 'cpu', 'auto', 'fastest'], 'webgpu');
  const limits = given.choice('limits', ['adapter', 'default'], 'adapter');
  const powerPreference = given.choice(
    'powerPreference',
    ['high-performance', 'low-power'],
    'high-performance',
  );
  const poolBytes =
    options.poolBytes === undefined ? undefined : given.integer('poolBytes', { min: 0, max: Infinity });
  const { gpuDevice: adopted, onError } = options;
  if (onError !== undefined && typeof onError !== 'function') given.refuse('onError', 'a function');
  if (adopted !== undefined) {
    if (typeof adopted?.createBuffer !== 'function') given.refuse('gpuDevice', 'a GPUDevice');
    if (backend === 'cpu') given.refuse('backend', "'webgpu' or 'auto' beside gpuDevice");
  }

  const tracker = new Tracker();
  if (backend === 'cpu') return new DeviceImpl(new CpuBackend(), tracker);
  try {
    const gpuDevice =
      adopted ??
      (await requestDevice(gpu, { limits, powerPreference, needsHardware: backend === 'fastest' }));
    const poolCeiling = (remadeBytes: number): number =>
      poolBytes ?? tracker.peakBytes + Math.min(remadeBytes, tracker.peakBytes);
    const source = adopted ? 'adopted' : limits;
    return new DeviceImpl(new GpuBackend(gpuDevice, { source, poolCeiling, onError }), tracker);
  } catch (error) {
    if (backend === 'webgpu' || !(error instanceof OpsError && error.code === 'unavailable')) throw error;
    const [reason] = error.message.replace('createDevice: ', '').split('. ');
    return new DeviceImpl(new CpuBackend(reason), tracker);
  }
}
