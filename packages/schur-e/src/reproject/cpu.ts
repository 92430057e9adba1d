import type { FloatType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { readIntrinsics } from '../cameras.js';
import { edgeArrays } from '../edges.js';
import { motionBetween, movePoint, poseAt } from '../pose.js';
import type { Reprojection } from './types.js';

export function reprojectCpu(call: Call, args: Reprojection, coords: Tensor<FloatType>): void {
  const { ii, jj, kk } = edgeArrays(call, args, args.rules);
  if (ii.length === 0) return;
  const [poses, patches, out] = [args.poses, args.patches, coords].map((tensor) => call.array(tensor));
  const [fx, fy, cx, cy] = readIntrinsics(call, args);
  const cells = args.patches.shape[2] ** 2;
  const [motion, point] = [new Float64Array(12), new Float64Array(3)];

  for (let edge = 0; edge < ii.length; edge++) {
    // The edges of one pair of frames tend to come together.
    if (edge === 0 || ii[edge] !== ii[edge - 1] || jj[edge] !== jj[edge - 1])
      motionBetween(poseAt(poses, ii[edge]), poseAt(poses, jj[edge]), motion);
    for (let cell = 0; cell < cells; cell++) {
      const from = 3 * cells * kk[edge] + cell;
      const to = 2 * cells * edge + cell;
      movePoint(
        motion,
        (patches[from] - cx) / fx,
        (patches[from + cells] - cy) / fy,
        patches[from + 2 * cells],
        point,
      );
      out[to] = (fx * point[0]) / point[2] + cx;
      out[to + cells] = (fy * point[1]) / point[2] + cy;
    }
  }
}
