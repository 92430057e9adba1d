import type { Device } from '@ops/core';

export async function timed<Result>(work: () => Promise<Result>): Promise<[result: Result, ms: number]> {
  const start = performance.now();
  return [await work(), performance.now() - start];
}

/** On WebGPU it times a second call, since the first compiles the shaders. */
export async function timedWarm<Result>(
  device: Device,
  work: () => Promise<Result>,
): Promise<[result: Result, ms: number]> {
  if (device.backend === 'webgpu') await work();
  return timed(work);
}
