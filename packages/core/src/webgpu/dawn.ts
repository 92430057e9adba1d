import { OpsError } from '../errors.js';
import { settleOnWorkerExit } from './dawn-worker.js';

// At 65 µs, quantised timestamps are coarser than most kernels.
const DISABLE = 'disable-dawn-features=timestamp_quantization';
// Dawn hides float16 on NVIDIA's Vulkan driver unless asked: https://github.com/gpuweb/gpuweb/issues/5290
const ENABLE = 'enable-dawn-features=vulkan_enable_f16_on_nvidia';
// SwiftShader takes seconds to compile its own clearing of workgroup memory. On a GPU, Dawn's loop is the slower.
const DISABLE_IN_SOFTWARE = `${DISABLE},use_vulkan_zero_initialize_workgroup_memory_extension`;

// Dawn crashes the process if an object from create() is collected while one of its devices lives.
const kept: { hardware?: GPU; software?: GPU } = {};

/**
 * Leaves the import to Node. A bundler would fail where the package is absent, and elsewhere inline it without its
 * binary. esbuild and Rollup cannot follow a name that is an argument, and the comments stop webpack, Turbopack and Vite.
 */
function importAtRunTime<Module>(name: string): Promise<Module> {
  return import(/* webpackIgnore: true */ /* @vite-ignore */ name);
}

/** An adapter from Dawn, the WebGPU of the `webgpu` package. Only node.ts imports this file. */
export async function requestAdapter(options: GPURequestAdapterOptions): Promise<GPUAdapter | null> {
  const { create } = await importAtRunTime<typeof import('webgpu')>('webgpu').catch((cause: Error) => {
    const advice = "run `npm install webgpu`, or pass backend: 'cpu'";
    const message = `createDevice: WebGPU in Node needs the webgpu package; ${advice} (${cause.message})`;
    throw new OpsError('unavailable', message, { cause });
  });
  const { isMainThread } = await importAtRunTime<{ isMainThread: boolean }>('node:worker_threads');
  if (!isMainThread && !kept.hardware) settleOnWorkerExit();
  kept.hardware ??= create([DISABLE, ENABLE]);
  const adapter = await kept.hardware.requestAdapter(options);
  if (!adapter?.info.isFallbackAdapter) return adapter;
  kept.software ??= create([DISABLE_IN_SOFTWARE]);
  return kept.software.requestAdapter(options);
}
