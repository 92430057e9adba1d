import { createDevice, type Device, type DeviceOptions } from '@ops/core';
import { afterAll, beforeAll, describe, type TestContext } from 'vitest';

/** The device of the enclosing suite. It exists only once tests run. */
export type DeviceOf = () => Device;

const GPUS: Record<string, DeviceOptions> = {
  'WebGPU, default limits': { limits: 'default' },
  "WebGPU, adapter's limits": { limits: 'adapter' },
};

/** All bits set: NaN as a float, -1 as an index. */
const POISON = 0xff;

/** WebGPU zeroes new buffers but the pool recycles them, so a test must not get away with counting on zeros. */
function poisonNewBuffers(gpuDevice: GPUDevice): void {
  const create = gpuDevice.createBuffer.bind(gpuDevice);
  gpuDevice.createBuffer = (descriptor) => {
    const buffer = create(descriptor);
    if (descriptor.label === 'ops tensor') {
      gpuDevice.queue.writeBuffer(buffer, 0, new Uint8Array(descriptor.size).fill(POISON));
    }
    return buffer;
  };
}

/** A device for the tests of a suite. Without an adapter this fails; it never skips. */
export function useDevice(options: DeviceOptions | (() => Promise<Device>) = {}): DeviceOf {
  let device: Device;
  beforeAll(async () => {
    device = await (typeof options === 'function' ? options() : createDevice(options));
    if (device.gpuDevice) poisonNewBuffers(device.gpuDevice);
  });
  afterAll(() => device?.dispose());
  return () => device;
}

type Tests = (device: DeviceOf, options: DeviceOptions) => void;

export function onEachGpu(tests: Tests): void {
  for (const [name, options] of Object.entries(GPUS))
    describe(name, () => tests(useDevice(options), options));
}

export function onEachDevice(tests: Tests): void {
  const cpu = { backend: 'cpu' } as const;
  describe('CPU', () => tests(useDevice(cpu), cpu));
  onEachGpu(tests);
}

/** A GPU that recycles no buffer, so that each result and each piece of scratch starts as NaN. */
export function usePoisonedGpu(limits: DeviceOptions['limits'] = 'default'): DeviceOf {
  return useDevice({ limits, poolBytes: 0 });
}

/** wgpu does not set `isFallbackAdapter`, so this goes by what the core says. */
export function isSoftwareGpu(device: Device): boolean {
  return device.backend === 'webgpu' && device.description.endsWith('in software');
}

/** Skips a test that would take minutes on a software adapter, and says so. */
export function requireHardware(device: Device, { task, skip }: Pick<TestContext, 'task' | 'skip'>): void {
  task.meta.needsHardware = device.backend === 'webgpu';
  if (!isSoftwareGpu(device)) return;
  console.warn(`"${task.name}" is too slow for a software adapter: run the tests on a GPU to include it.`);
  skip();
}

/** A real device that claims a tiny binding limit, so that small inputs take the paths of huge ones. */
export async function crampedDevice(bindingBytes: number): Promise<Device> {
  const gpuDevice = (await createDevice({ limits: 'default' })).gpuDevice as GPUDevice;
  const limits = {
    maxStorageBufferBindingSize: bindingBytes,
    maxBufferSize: gpuDevice.limits.maxBufferSize,
    maxComputeWorkgroupStorageSize: gpuDevice.limits.maxComputeWorkgroupStorageSize,
  };
  Object.defineProperty(gpuDevice, 'limits', { value: limits });
  return createDevice({ gpuDevice });
}
