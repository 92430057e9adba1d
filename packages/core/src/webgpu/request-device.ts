import { OpsError } from '../errors.js';
import { isSoftware } from './adapter-info.js';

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

const ADVICE =
  'In a browser, use one with WebGPU, on https or localhost. ' +
  "In Node, install the GPU's driver (on Linux its Vulkan driver, and libvulkan1), or set VK_ICD_FILENAMES " +
  "to a software driver such as SwiftShader. Or pass backend: 'cpu' or 'auto'";

export interface AdapterSource {
  requestAdapter(options: GPURequestAdapterOptions): Promise<GPUAdapter | null>;
}

export interface DeviceRequest {
  limits: 'adapter' | 'default';
  powerPreference: GPUPowerPreference;
  /** Refuses an adapter that runs in software. */
  needsHardware: boolean;
}

/** Rejects with an `unavailable` error, whose first sentence is the reason. */
export async function requestDevice(
  gpu: AdapterSource | undefined,
  { limits, powerPreference, needsHardware }: DeviceRequest,
): Promise<GPUDevice> {
  const unavailable = (reason: string, options?: ErrorOptions): OpsError =>
    new OpsError('unavailable', `createDevice: ${reason}. ${ADVICE}`, options);
  try {
    const adapter = await gpu?.requestAdapter({ powerPreference });
    if (!adapter) throw unavailable('no WebGPU adapter was found');
    if (needsHardware && isSoftware(adapter.info))
      throw unavailable('the only WebGPU adapter runs in software');
    if (limits === 'default') return await adapter.requestDevice();
    return await adapter.requestDevice({
      requiredLimits: Object.fromEntries(RAISED_LIMITS.map((name) => [name, adapter.limits[name]])),
      requiredFeatures: USEFUL_FEATURES.filter((feature) => adapter.features.has(feature)),
    });
  } catch (cause) {
    throw cause instanceof OpsError
      ? cause
      : unavailable(`no WebGPU adapter was found (${cause})`, { cause });
  }
}
