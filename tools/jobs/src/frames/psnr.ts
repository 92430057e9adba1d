import type { Pixels } from '@ops/interp-warp';

/** In dB, of [1, 3, H, W] floats against bytes, over the pixels that count. */
export function psnr(
  planes: ArrayLike<number>,
  truth: Pixels,
  counts = (_pixel: number): boolean => true,
): number {
  const pixels = truth.width * truth.height;
  const errors = Float64Array.from(
    planes,
    (value, i) => value - truth.data[4 * (i % pixels) + Math.floor(i / pixels)] / 255,
  );
  const counted = errors.filter((_, i) => counts(i % pixels));
  return -10 * Math.log10(counted.reduce((sum, error) => sum + error ** 2, 0) / counted.length);
}
