import type { Flow, Pixels } from '@ops/interp-warp';

/** Hue is direction (red to the right), and saturation is speed. Unknown vectors are black. */
export function colourFlow({ data: motion, shape: [, , height, width] }: Flow): Pixels {
  const pixels = height * width;
  const speeds = motion.subarray(0, pixels).map((u, pixel) => Math.hypot(u, motion[pixels + pixel]));
  const fastest = speeds.reduce((most, speed) => (speed <= 1e9 ? Math.max(most, speed) : most), 1e-9);
  const data = new Uint8ClampedArray(4 * pixels).map((_, i) => {
    const [pixel, channel] = [i >> 2, i % 4];
    if (channel === 3 || !(speeds[pixel] <= 1e9)) return channel === 3 ? 255 : 0;
    const angle = Math.atan2(motion[pixels + pixel], motion[pixel]) - (2 * Math.PI * channel) / 3;
    return 255 * (1 - (speeds[pixel] / fastest) * Math.min(1, Math.max(0, 0.5 - Math.cos(angle))));
  });
  return { data, width, height };
}
