import { OpsError } from '../errors.js';

// Dawn crashes the process if the object from create() is collected while one of its devices lives.
let kept: GPU | undefined;

/** An adapter from Dawn, the WebGPU of the `webgpu` package. Only Node resolves `#dawn` to this file. */
export async function requestAdapter(options: GPURequestAdapterOptions): Promise<GPUAdapter | null> {
  const { create } = await import('webgpu').catch((cause: Error) => {
    const advice = "run `npm install webgpu`, or pass backend: 'cpu'";
    const message = `createDevice: WebGPU in Node needs the webgpu package; ${advice} (${cause.message})`;
    throw new OpsError('unavailable', message, { cause });
  });
  // Quantised timestamps, at 65 µs, are coarser than most kernels.
  // Dawn hides float16 on NVIDIA's Vulkan driver unless asked: https://github.com/gpuweb/gpuweb/issues/5290
  kept ??= create([
    'disable-dawn-features=timestamp_quantization',
    'enable-dawn-features=vulkan_enable_f16_on_nvidia',
  ]);
  return kept.requestAdapter(options);
}
