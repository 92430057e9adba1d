import type { Flow, Pixels } from '@ops/interp-warp';

export interface Clip {
  frames: Pixels[];
  flow: Flow;
  /** For a made-up clip: the true frame at any time from 0 to 1. */
  frameAt?(t: number): Pixels;
}

/** A pattern that drifts, faster in the middle rows. */
export function generateClip(width = 448, height = 256): Clip {
  const speed = (y: number): number => 2 + 14 * Math.sin((Math.PI * y) / height) ** 2;
  const frameAt = (t: number): Pixels => {
    const data = new Uint8ClampedArray(4 * width * height).map((_, i) => {
      const [x, y, channel] = [(i >> 2) % width, Math.floor(i / 4 / width), i % 4];
      const wave = Math.sin((x - t * speed(y)) / (7 + 2 * channel)) * Math.cos(y / (11 - 2 * channel));
      return channel === 3 ? 255 : 128 + 127 * wave;
    });
    return { data, width, height };
  };
  const data = new Float32Array(2 * width * height).map((_, i) =>
    i < width * height ? speed(Math.floor(i / width)) : 0,
  );
  return { frames: [frameAt(0), frameAt(1)], flow: { data, shape: [1, 2, height, width] }, frameAt };
}
