import type { Size, Workload } from '@ops/bench';
import type { BlockEOptions } from '@ops/schur-e';
import { type HostTensors, Random } from '@ops/testing';
import { invert, type Pose } from '../src/pose.js';
import { buildGraph, buildScene, type FramePair } from './scene.js';

const BAND = 12;
const FRAMES_PER_LAP = 240;
const OPERAND_SEEDS = { values: 8, q: 9, v: 10, w: 11 };

const WORKLOADS = {
  window: { frames: 36, t0: 26, firstSource: 13, laps: 0 },
  global500: { frames: 500, t0: 1, firstSource: 0, laps: 4 },
  global2000: { frames: 2000, t0: 1, firstSource: 0, laps: 4 },
};

export type WorkloadName = keyof typeof WORKLOADS;

/** A camera that circles: each frame sees its neighbours in time, and itself on the next few laps. */
function layOut(name: WorkloadName, size: Size): { pairs: FramePair[]; lap: number; options: BlockEOptions } {
  const { t0, firstSource, laps, ...full } = WORKLOADS[name];
  const shrink = size === 'full' ? 1 : 12;
  const frames = laps > 0 ? Math.ceil(full.frames / shrink) : full.frames;
  const lap = FRAMES_PER_LAP / shrink;

  const pairs: FramePair[] = [];
  for (let i = firstSource; i < frames; i++) {
    for (let j = Math.max(0, i - BAND); j < frames; j++) {
      if (j <= i + BAND || ((j - i) % lap === 0 && j - i <= laps * lap)) pairs.push([i, j]);
    }
  }
  return { pairs, lap, options: { patchesPerFrame: 96 / shrink, t0, t1: frames } };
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
  const { pairs, options } = layOut(name, size);
  const { patchesPerFrame, t0, t1 } = options;
  const inputs: HostTensors = buildGraph(pairs, patchesPerFrame);
  if (operand) {
    const random = new Random(OPERAND_SEEDS[operand]);
    const length = operand === 'w' ? 6 * (t1 - t0) : (t1 - WORKLOADS[name].firstSource) * patchesPerFrame;
    inputs.values = new Random(OPERAND_SEEDS.values).uniform([pairs.length, patchesPerFrame, 6]);
    inputs[operand] = operand === 'q' ? random.uniform([length], 0.5, 1.5) : random.uniform([length]);
  }
  return { inputs, options };
}

export function adjustWorkload(name: WorkloadName, size: Size): Workload {
  const { pairs, lap, options } = layOut(name, size);
  const truePoses = Array.from({ length: options.t1 }, (_, frame) => circlingPose(frame, lap));
  return { inputs: buildScene({ truePoses, pairs, ...options, drift: 0 }), options };
}

export function reprojectWorkload(name: WorkloadName, size: Size): Workload {
  const { target, weight, ...inputs } = adjustWorkload(name, size).inputs;
  return { inputs };
}
