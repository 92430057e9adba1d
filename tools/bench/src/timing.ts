import type { Device } from '@ops/core';
import { disposeResult } from '@ops/testing';

const TRAINS = 7;
const SHORTEST_TRAIN_MS = 20;
const PROFILED_CALLS = 5;

export interface Timing {
  /** Wall clock per call. */
  ms: number;
  /** The sum of `kernels`. Well below `ms`, it says that the host is the bottleneck. */
  gpuMs: number | null;
  kernels: Record<string, number>;
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** Back-to-back calls in one scope, or awaited one by one if they return promises. */
async function train(device: Device, call: () => unknown, waits: boolean, calls: number): Promise<number> {
  const start = performance.now();
  if (waits) {
    for (let i = 0; i < calls; i++) disposeResult(await call());
  } else {
    device.scope(() => {
      for (let i = 0; i < calls; i++) disposeResult(call());
    });
  }
  await device.sync();
  return performance.now() - start;
}

export async function time(device: Device, call: () => unknown): Promise<Timing> {
  const first = call();
  const waits = first instanceof Promise;
  disposeResult(await first);

  // A train that ends too soon counts as warm-up, and the count starts again with longer ones.
  let calls = 1;
  let times: number[] = [];
  while (times.length <= TRAINS) {
    const ms = await train(device, call, waits, calls);
    times = ms >= SHORTEST_TRAIN_MS ? [...times, ms / calls] : [];
    if (times.length === 0) calls = Math.ceil((1.5 * calls * SHORTEST_TRAIN_MS) / ms);
  }
  const ms = median(times.slice(1));
  if (!device.gpuDevice?.features.has('timestamp-query')) return { ms, gpuMs: null, kernels: {} };

  const kernels: Record<string, number> = {};
  for (const { kernel, ms } of await device.profile(() => train(device, call, waits, PROFILED_CALLS))) {
    kernels[kernel] = (kernels[kernel] ?? 0) + ms / PROFILED_CALLS;
  }
  return { ms, gpuMs: Object.values(kernels).reduce((sum, part) => sum + part, 0), kernels };
}
