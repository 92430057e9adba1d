import { createDevice } from '@ops/core';
import { expectFailure } from '@ops/testing/suite';
import { expect, it } from 'vitest';

it("runs on Deno's own WebGPU, which has float16 on lavapipe", async () => {
  using device = await createDevice();
  expect(navigator.userAgent).toMatch(/^Deno\//);
  expect(device.gpuDevice).toBeInstanceOf(GPUDevice);
  expect(device.features.float16).toBe(true);
});

it('sees that lavapipe is software, although wgpu does not say so', async () => {
  using auto = await createDevice({ backend: 'auto' });
  using fastest = await createDevice({ backend: 'fastest' });
  expect([auto.backend, fastest.backend]).toEqual(['webgpu', 'cpu']);
  expect(auto.description).toMatch(/llvmpipe.*in software/);
});

it.each(['before', 'during'])('reports a device that is destroyed %s a read as lost', async (when) => {
  using device = await createDevice();
  const tensor = device.zeros([4]);
  const read = () => {
    if (when === 'before') device.gpuDevice.destroy();
    const reading = tensor.read();
    if (when === 'during') device.gpuDevice.destroy();
    return reading;
  };
  await expectFailure(read, 'device-lost', /lost/);
});
