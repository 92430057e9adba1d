import type { Pose } from '@ops/synthetic/pose';

/** A little over one lap of an oval, by a camera that pans to and fro. */
export function generateTrajectory(): Pose[] {
  return Array.from({ length: 33 }, (_, frame) => {
    const angle = (2 * Math.PI * frame) / 30;
    const pan = 0.4 * Math.sin(angle);
    const widening = 1 + frame / 300;
    return {
      t: [0.8 * widening * Math.sin(angle), 0.1 * Math.sin(2 * angle), 0.5 * widening * Math.cos(angle)],
      q: [0, Math.sin(pan / 2), 0, Math.cos(pan / 2)],
    };
  });
}
