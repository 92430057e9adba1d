import type { Device } from '@ops/core';
import { disposeResult } from '@ops/testing';

const TRAINS = 7;
const SHORTEST_TRAIN_MS = 20;
/** A GPU lowers its clocks while the host builds a workload, and takes a while to raise them again. */
const WARM_UP_MS = 700;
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

export async function time(device: Device, call: () => unknown, warmUpMs = WARM_UP_MS): Promise<Timing> {
  const first = call();
  const waits = first instanceof Promise;
  disposeResult(await first);

  // Trains grow until they are long enough, and count only once the warm-up is over.
  const warmAt = performance.now() + warmUpMs;
  let calls = 1;
  const times: number[] = [];
  while (times.length < TRAINS) {
    const warm = performance.now() >= warmAt;
    const ms = await train(device, call, waits, calls);
    if (ms < SHORTEST_TRAIN_MS) calls = Math.ceil((1.5 * calls * SHORTEST_TRAIN_MS) / ms);
    else if (warm) times.push(ms / calls);
  }
  const ms = median(times);
  if (!device.gpuDevice?.features.has('timestamp-query')) return { ms, gpuMs: null, kernels: {} };

  const kernels: Record<string, number> = {};
  for (const { kernel, ms } of await device.profile(() => train(device, call, waits, PROFILED_CALLS))) {
    kernels[kernel] = (kernels[kernel] ?? 0) + ms / PROFILED_CALLS;
  }
  return { ms, gpuMs: Object.values(kernels).reduce((sum, part) => sum + part, 0), kernels };
}
