import type { Device } from '@ops/core';

/** The GPU time of the longest of `run`'s submits that holds more than one kernel. */
export async function longestSubmit(device: Device, run: () => Promise<unknown>): Promise<number> {
  const gpu = device.gpuDevice as GPUDevice;
  // A submit has one encoder, and in a profile each kernel has a pass of its own.
  const submits: { kernels: number }[] = [];
  const { createCommandEncoder } = gpu;
  gpu.createCommandEncoder = () => {
    const [encoder, submit] = [createCommandEncoder.call(gpu), { kernels: 0 }];
    const { beginComputePass } = encoder;
    submits.push(submit);
    encoder.beginComputePass = (descriptor) => {
      submit.kernels++;
      return beginComputePass.call(encoder, descriptor);
    };
    return encoder;
  };
  const times = await device.profile(run).finally(() => Object.assign(gpu, { createCommandEncoder }));
  const shared = submits.map(({ kernels }) => times.splice(0, kernels)).filter(({ length }) => length > 1);
  return Math.max(0, ...shared.map((kernels) => kernels.reduce((sum, { ms }) => sum + ms, 0)));
}
