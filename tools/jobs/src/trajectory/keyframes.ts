import { type Pose, rotate } from '@ops/synthetic/pose';
import type { FramePair } from '@ops/synthetic/scene';

/** A similarity takes any two points exactly to any other two. */
const MIN_KEYFRAMES = 3;
const BAND = 6;
/** A loop closes between two frames long apart in time, if they are near and look the same way. */
const LOOP = { stride: 3, leastGap: 30, reach: 0.5, leastCosine: 0.9 };

const distance = (a: Pose, b: Pose): number => Math.hypot(...a.t.map((value, axis) => value - b.t[axis]));

/** The first camera, then each that is at least `spacing` from the last one kept. */
export function pickKeyframes(cameras: readonly Pose[], spacing: number, source: string): Pose[] {
  const kept = cameras.slice(0, 1);
  for (const camera of cameras.slice(1))
    if (distance(camera, kept[kept.length - 1]) >= spacing) kept.push(camera);
  if (kept.length >= MIN_KEYFRAMES) return kept;
  throw new Error(
    `it takes ${MIN_KEYFRAMES} keyframes ${spacing} m apart, but the ${cameras.length} poses of ${source} give ${kept.length}`,
  );
}

export function medianStep(cameras: readonly Pose[]): number {
  const steps = cameras.slice(1).map((camera, k) => distance(camera, cameras[k]));
  return steps.sort((a, b) => a - b)[steps.length >> 1];
}

export function neighbourPairs(frames: number): FramePair[] {
  const pairs: FramePair[] = [];
  for (let i = 0; i < frames; i++) {
    for (let j = Math.max(0, i - BAND); j <= Math.min(frames - 1, i + BAND); j++) pairs.push([i, j]);
  }
  return pairs;
}

/** Each goes one way, from the earlier frame to the later. The poses are camera-to-world. */
export function loopPairs(cameras: readonly Pose[]): FramePair[] {
  const axes = cameras.map(({ q }) => rotate(q, [0, 0, 1]));
  const pairs: FramePair[] = [];
  for (let i = 0; i < cameras.length; i += LOOP.stride) {
    for (let j = i + LOOP.leastGap; j < cameras.length; j += LOOP.stride) {
      const cosine = axes[i].reduce((sum, value, axis) => sum + value * axes[j][axis], 0);
      if (cosine > LOOP.leastCosine && distance(cameras[i], cameras[j]) < LOOP.reach) pairs.push([i, j]);
    }
  }
  return pairs;
}
