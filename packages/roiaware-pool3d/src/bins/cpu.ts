import type { Call } from '@ops/core/kernel';
import { locator, OUTSIDE } from '../geometry/cpu.js';
import type { Pool } from '../pool/index.js';

/** The occupied voxels of one box, each with the points that it keeps, in ascending order. */
export function binPointsCpu(call: Call, args: Pool, box: number): Map<number, number[]> {
  const [count, stride] = args.points.shape;
  const points = call.array(args.points);
  const round = args.points.dtype === 'float32' ? Math.fround : Number;
  const locate = locator(
    call.array(args.rois).subarray(7 * box, 7 * box + 7),
    args.convention,
    args.outSize,
    round,
  );

  const bins = new Map<number, number[]>();
  for (let point = 0; point < count && args.cap > 0; point++) {
    const voxel = locate(points[point * stride], points[point * stride + 1], points[point * stride + 2]);
    if (voxel === OUTSIDE) continue;
    const kept = bins.get(voxel);
    if (!kept) bins.set(voxel, [point]);
    else if (kept.length < args.cap) kept.push(point);
  }
  return bins;
}
