import type { Origin, Runner, Storage } from '../backend.js';
import type { Kernel } from '../kernel/kernel.js';
import copyHalvesSource from './copy-halves.wgsl';
import zeroSource from './zero.wgsl';

const zeroKernel = {
  name: 'zero',
  source: [zeroSource],
  params: { count: 'u32' },
  buffers: { words: 'write' },
} as const satisfies Kernel;

const copyHalvesKernel = {
  name: 'copy-halves',
  source: [copyHalvesSource],
  params: { offset: 'u32', length: 'u32' },
  buffers: { source: 'read', destination: 'write' },
} as const satisfies Kernel;

/** Tensors must work in compatibility mode too, which has only 128 invocations. */
const threadsOf = ({ maxThreads }: Runner): number => (maxThreads < 256 ? 128 : 256);

export function clear(runner: Runner, origin: Origin, storage: Storage, bytes: number): void {
  const [count, THREADS] = [Math.ceil(bytes / 16), threadsOf(runner)];
  runner.dispatch(origin, zeroKernel, [storage], {
    workgroups: Math.ceil(count / THREADS),
    params: { count },
    defines: { THREADS },
  });
}

/** Copies from the first storage to the second, 16 bits at a time. `offset` and `bytes` are even. */
export function copyHalves(
  runner: Runner,
  origin: Origin,
  pair: Storage[],
  offset: number,
  bytes: number,
): void {
  const THREADS = threadsOf(runner);
  runner.dispatch(origin, copyHalvesKernel, pair, {
    workgroups: Math.ceil((bytes / 4 + 1) / THREADS),
    params: { offset: offset / 2, length: bytes / 2 },
    defines: { THREADS },
  });
}
