import type { BlockEOptions } from '@ops/schur-e';
import { invert, type Pose } from '@ops/synthetic/pose';
import { buildGraph, buildScene, type FramePair } from '@ops/synthetic/scene';
import { type HostTensors, Random } from '@ops/testing';
import { resize, type Size, type Workload } from '@ops/testing/bench';

const BAND = 12;
const FRAMES_PER_LAP = 240;
const OPERAND_SEEDS = { values: 8, q: 9, v: 10, w: 11 };

const WORKLOADS = {
  window: { frames: 36, t0: 26, firstSource: 13, laps: 0 },
  global500: { frames: 500, t0: 1, firstSource: 0, laps: 4 },
  global2000: { frames: 2000, t0: 1, firstSource: 0, laps: 4 },
};

export type WorkloadName = keyof typeof WORKLOADS;

/** Ten times the work: by more frames, or by more patches where the frames are fixed or set the result's size. */
type Growth = { frames: number } | { patches: number };

/** A camera that circles: each frame sees its neighbours in time, and itself on the next few laps. */
function layOut(
  name: WorkloadName,
  size: Size,
  growth: Growth,
): { pairs: FramePair[]; lap: number; options: BlockEOptions } {
  const { t0, firstSource, laps, ...full } = WORKLOADS[name];
  const grown = { frames: 1, patches: 1, ...(laps > 0 ? growth : { patches: 10 }) };
  const small = 1 / 12;
  const frames = laps > 0 ? resize(full.frames, size, { small, tenfold: grown.frames }) : full.frames;
  const patchesPerFrame = resize(96, size, { small, tenfold: grown.patches });
  const lap = FRAMES_PER_LAP * (size === 'small' ? small : 1);

  const pairs: FramePair[] = [];
  for (let i = firstSource; i < frames; i++) {
    for (let j = Math.max(0, i - BAND); j < Math.min(frames, i + BAND + laps * lap + 1); j++) {
      if (j <= i + BAND || ((j - i) % lap === 0 && j - i <= laps * lap)) pairs.push([i, j]);
    }
  }
  return { pairs, lap, options: { patchesPerFrame, t0, t1: frames } };
}

/** A shortened lap skips the rest of the circle, so that frames a lap apart still see the same patches. */
function circlingPose(frame: number, lap: number): Pose {
  const angle = 2 * Math.PI * (Math.floor(frame / lap) + (frame % lap) / FRAMES_PER_LAP);
  return invert({
    t: [3 * Math.sin(angle), 0.3 * Math.sin(5 * angle) + angle / 100, 3 * Math.cos(angle)],
    q: [0, Math.sin(angle / 2), 0, Math.cos(angle / 2)],
  });
}

export function blockEWorkload(name: WorkloadName, size: Size, operand?: 'q' | 'v' | 'w'): Workload {
  const { pairs, options } = layOut(name, size, operand === 'q' ? { patches: 10 } : { frames: 10 });
  const { patchesPerFrame, t0, t1 } = options;
  const inputs: HostTensors = buildGraph(pairs, patchesPerFrame);
  if (operand) {
    const random = new Random(OPERAND_SEEDS[operand]);
    const length = operand === 'w' ? 6 * (t1 - t0) : (t1 - WORKLOADS[name].firstSource) * patchesPerFrame;
    inputs.values = new Random(OPERAND_SEEDS.values).uniform([pairs.length, patchesPerFrame, 6]);
    inputs[operand] = operand === 'q' ? random.uniform([length], 0.5, 1.5) : random.uniform([length]);
  }
  return { inputs, options, work: inputs.ii.data.length };
}

export function adjustWorkload(name: WorkloadName, size: Size, growth: Growth = { frames: 10 }): Workload {
  const { pairs, lap, options } = layOut(name, size, growth);
  const truePoses = Array.from({ length: options.t1 }, (_, frame) => circlingPose(frame, lap));
  const inputs = buildScene({ truePoses, pairs, ...options, drift: 0 });
  return { inputs, options, work: inputs.ii.data.length };
}

export function reprojectWorkload(name: WorkloadName, size: Size): Workload {
  // The coordinates of any more frames would not fit a binding.
  const adjusted = adjustWorkload(name, size, { frames: 5 });
  const { target, weight, ...inputs } = adjusted.inputs;
  return { inputs, work: adjusted.work };
}
