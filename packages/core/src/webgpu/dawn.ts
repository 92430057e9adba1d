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
  kept ??= create(['disable-dawn-features=timestamp_quantization']);
  return kept.requestAdapter(options);
}
