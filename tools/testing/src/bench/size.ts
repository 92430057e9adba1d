/**
 * `full` is the workload that the CUDA times belong to, and `small` one that a software adapter can run. `under` and
 * `over` have odd lengths, about 10% off. `tenfold` is ten times the work, or the most that fits a binding of 2 GiB.
 */
export const SIZES = ['full', 'small', 'under', 'over', 'tenfold'] as const;
export type Size = (typeof SIZES)[number];

const nearestOdd = (length: number): number => 2 * Math.floor(length / 2) + 1;

/** One length of a workload. `small` and `tenfold` multiply it by their factors, if it has any. */
export function resize(
  length: number,
  size: Size,
  factors: { small?: number; tenfold?: number } = {},
): number {
  if (size === 'full') return length;
  if (size === 'under' || size === 'over') return nearestOdd(length * (size === 'under' ? 0.9 : 1.1));
  return Math.ceil(length * (factors[size] ?? 1));
}
