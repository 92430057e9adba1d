import type { Shader } from '@ops/deno/recording';
import { create } from 'webgpu';

// Dawn's null backend validates a pipeline as the others do, but spends no time in a driver's compiler.
// Dawn crashes if this object is collected while its device lives.
const gpu = create(['backend=null']);
let opened: Promise<GPUDevice> | undefined;

async function openDevice(): Promise<GPUDevice> {
  const adapter = (await gpu.requestAdapter()) as GPUAdapter;
  return adapter.requestDevice({ requiredFeatures: ['shader-f16', 'subgroups'] });
}

/** What Chrome and Node would meet in making a pipeline of this shader. */
export async function dawnProblems({ code, workgroupBytes }: Shader): Promise<string[]> {
  opened ??= openDevice();
  const device = await opened;
  device.pushErrorScope('validation');
  device.createComputePipeline({ layout: 'auto', compute: { module: device.createShaderModule({ code }) } });
  const error = await device.popErrorScope();
  // The null backend has only the default limits, and the shader may have been made for more workgroup memory.
  const used = error?.message.match(/use of workgroup storage \((\d+) bytes\)/)?.[1];
  return !error || Number(used) <= workgroupBytes ? [] : [`Dawn: ${error.message}`];
}
