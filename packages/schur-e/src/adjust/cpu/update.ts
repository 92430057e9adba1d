import { poseAt, retract } from '../../pose.js';
import { DEPTH_CLAMPS } from '../rules.js';
import { PATCH, type State } from './system.js';

export function movePoses({ poses }: State, t0: number, dx: Float64Array): void {
  for (let row = 0; row < dx.length / 6; row++) {
    const { t, q } = retract(poseAt(poses, t0 + row), dx.subarray(6 * row, 6 * row + 6));
    poses.set([...t, ...q], 7 * (t0 + row));
  }
}

/** As upstream does, this steps from a patch's first cell, although its middle one was linearised. */
export function moveDepths({ patches }: State, patchOfColumn: Int32Array, dz: Float64Array): void {
  const { MIN_INVERSE_DEPTH, MAX_INVERSE_DEPTH, RESET_INVERSE_DEPTH } = DEPTH_CLAMPS;
  patchOfColumn.forEach((patch, column) => {
    const start = PATCH.size * patch;
    const depth = patches[start + PATCH.depth] + dz[column];
    const clamped = depth > MAX_INVERSE_DEPTH ? RESET_INVERSE_DEPTH : Math.max(depth, MIN_INVERSE_DEPTH);
    patches.fill(clamped, start + PATCH.depth, start + PATCH.size);
  });
}
