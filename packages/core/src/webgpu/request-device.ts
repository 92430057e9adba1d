import { OpsError } from '../errors.js';

const RAISED_LIMITS = [
  'maxBufferSize',
  'maxStorageBufferBindingSize',
  'maxStorageBuffersPerShaderStage',
  'maxComputeWorkgroupStorageSize',
  'maxComputeInvocationsPerWorkgroup',
  'maxComputeWorkgroupSizeX',
  'maxComputeWorkgroupSizeY',
  'maxTextureDimension2D',
] as const;

const USEFUL_FEATURES: readonly GPUFeatureName[] = ['timestamp-query', 'subgroups', 'shader-f16'];

const NO_ADAPTER =
  'createDevice: no WebGPU adapter was found. In a browser, use one with WebGPU, on https or localhost. ' +
  "In Node, install the GPU's driver (on Linux its Vulkan driver, and libvulkan1), or set VK_ICD_FILENAMES " +
  "to a software driver such as SwiftShader. Or pass backend: 'cpu' or 'auto'";

export async function requestDevice(
  limits: 'adapter' | 'default',
  powerPreference: GPUPowerPreference,
): Promise<GPUDevice> {
  try {
    const gpu = globalThis.navigator?.gpu ?? (await import('#dawn'));
    const adapter = await gpu.requestAdapter({ powerPreference });
    if (!adapter) throw new OpsError('unavailable', NO_ADAPTER);
    if (limits === 'default') return await adapter.requestDevice();
    return await adapter.requestDevice({
      requiredLimits: Object.fromEntries(RAISED_LIMITS.map((name) => [name, adapter.limits[name]])),
      requiredFeatures: USEFUL_FEATURES.filter((feature) => adapter.features.has(feature)),
    });
  } catch (cause) {
    if (cause instanceof OpsError) throw cause;
    throw new OpsError('unavailable', `${NO_ADAPTER} (${cause})`, { cause });
  }
}
