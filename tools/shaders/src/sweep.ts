import { createDevice, type Device, OpsError } from '@ops/core';
import type { Shader } from '@ops/deno/recording';
import { combinations } from '@ops/testing/suite';
import { inertDevice, type Profile } from './inert-device.js';

/** Calls that make the host choose each variant of some kernels. A package has its own in `test/sweeps.ts`. */
export interface Sweep {
  /** `call` gets each way to pick one value from every list. */
  choices: Record<string, readonly unknown[]>;
  call(device: Device, choice: object): unknown;
}

const DEFAULT_LIMITS = {
  maxBufferSize: 2 ** 28,
  maxStorageBufferBindingSize: 2 ** 27,
  maxStorageBuffersPerShaderStage: 8,
  maxComputeWorkgroupStorageSize: 16_384,
  maxComputeInvocationsPerWorkgroup: 256,
  maxComputeWorkgroupSizeX: 256,
  maxComputeWorkgroupSizeY: 256,
  maxComputeWorkgroupSizeZ: 64,
};

/** The least that WebGPU promises, and a large GPU such as an H100. An adopted device may have float16 with either. */
const PROFILES: readonly Profile[] = [
  { features: ['shader-f16'], limits: DEFAULT_LIMITS },
  {
    features: ['shader-f16', 'subgroups'],
    limits: {
      ...DEFAULT_LIMITS,
      maxBufferSize: 2 ** 32,
      maxStorageBufferBindingSize: 2 ** 31 - 4,
      maxStorageBuffersPerShaderStage: 16,
      maxComputeWorkgroupStorageSize: 49_152,
      maxComputeInvocationsPerWorkgroup: 1024,
      maxComputeWorkgroupSizeX: 1024,
      maxComputeWorkgroupSizeY: 1024,
    },
  },
];

/** The shader modules that a sweep makes. A choice may be too large for the smaller profile, but not for both. */
export async function shadersOf({ choices, call }: Sweep): Promise<Shader[]> {
  const shaders: Shader[] = [];
  for (const profile of PROFILES) {
    const device = await createDevice({ gpuDevice: inertDevice(profile, (shader) => shaders.push(shader)) });
    for (const choice of combinations(choices)) {
      try {
        await call(device, choice);
      } catch (cause) {
        if (cause instanceof OpsError && cause.code === 'limit' && profile === PROFILES[0]) continue;
        throw new Error(`The sweep failed at ${JSON.stringify(choice)}.`, { cause });
      }
    }
    device.dispose();
  }
  return shaders;
}
