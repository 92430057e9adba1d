import type { Size, Workload } from '@ops/bench';
import { type HostTensor, type HostTensors, Random } from '@ops/testing';

const BAND = 12;

const WORKLOADS = {
  window: { frames: 36, t0: 26, firstSource: 13, laps: 0 },
  global500: { frames: 500, t0: 1, firstSource: 0, laps: 4 },
  global2000: { frames: 2000, t0: 1, firstSource: 0, laps: 4 },
};

export type WorkloadName = keyof typeof WORKLOADS;

/** A camera that circles: each frame sees its neighbours in time, and itself on the next few laps. */
export function blockEWorkload(name: WorkloadName, size: Size, operand?: 'q' | 'v' | 'w'): Workload {
  const { t0, firstSource, laps, ...full } = WORKLOADS[name];
  const shrink = size === 'full' ? 1 : 12;
  const frames = laps > 0 ? Math.ceil(full.frames / shrink) : full.frames;
  const [lap, patchesPerFrame] = [240 / shrink, 96 / shrink];

  const pairs: number[][] = [];
  for (let i = firstSource; i < frames; i++) {
    for (let j = Math.max(0, i - BAND); j < frames; j++) {
      if (j <= i + BAND || ((j - i) % lap === 0 && j - i <= laps * lap)) pairs.push([i, j]);
    }
  }
  const perEdge = (value: (pair: number[], slot: number) => number): HostTensor => {
    const data = new Int32Array(pairs.length * patchesPerFrame);
    return {
      data: data.map((_, edge) => value(pairs[Math.floor(edge / patchesPerFrame)], edge % patchesPerFrame)),
      shape: [data.length],
    };
  };
  const inputs: HostTensors = {
    ii: perEdge(([i]) => i),
    jj: perEdge(([, j]) => j),
    kk: perEdge(([i], slot) => i * patchesPerFrame + slot),
  };

  if (operand) {
    const random = new Random(5);
    const length = operand === 'w' ? 6 * (frames - t0) : (frames - firstSource) * patchesPerFrame;
    inputs.values = random.uniform([pairs.length, patchesPerFrame, 6]);
    inputs[operand] = operand === 'q' ? random.uniform([length], 0.5, 1.5) : random.uniform([length]);
  }
  return { inputs, options: { patchesPerFrame, t0, t1: frames } };
}
