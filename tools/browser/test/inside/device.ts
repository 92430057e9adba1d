import { createDevice } from '@ops/core';

export async function choose(backend) {
  using device = await createDevice({ backend });
  return { backend: device.backend, description: device.description };
}

/** The milliseconds that each of so many small reads takes, one after the other. */
export async function timeReads(count) {
  using device = await createDevice();
  const tensor = device.tensor([1, 2, 3], [3]);
  const times = [];
  while (times.length < count) {
    const start = performance.now();
    await tensor.read();
    times.push(performance.now() - start);
  }
  return times;
}

export async function readAfterDestroy() {
  using device = await createDevice();
  const tensor = device.tensor([1, 2, 3], [3]);
  device.gpuDevice.destroy();
  return await tensor.read().catch(({ code, message }) => `${code}: ${message}`);
}
