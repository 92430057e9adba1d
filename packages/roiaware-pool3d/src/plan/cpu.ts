import type { Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { memberSearch } from '../geometry/cpu.js';
import type { Grid, Rois } from './rois.js';

/** `members` lists all the points in the voxel in ascending order, including those past the cap. */
export interface OccupiedVoxel {
  box: number;
  voxel: number;
  members: Int32Array;
}

/** The boxes' members lie one box after another in a tensor, since an object for each voxel would fill the heap. */
export interface CpuPlan {
  grid: Grid;
  members: Tensor<'int32'>;
  /** [N + 1] */
  boxStarts: Tensor<'int32'>;
}

/** Returns a box's members as rows of (point, voxel), by voxel and then by point. The next call may overwrite them. */
type MembersOf = (box: number) => Int32Array;

function searchedMembers(call: Call, { scene, grid }: Rois): MembersOf {
  const eachMember = memberSearch(call, scene, grid.outSize);
  // As one little-endian key, a row sorts without a comparator.
  const keys = new BigUint64Array(grid.points);
  const rows = new Int32Array(keys.buffer);
  return (box) => {
    let count = 0;
    if (grid.cap > 0) {
      eachMember(box, (point, voxel) => {
        rows[2 * count] = point;
        rows[2 * count + 1] = voxel;
        count++;
      });
    }
    keys.subarray(0, count).sort();
    return rows.subarray(0, 2 * count);
  };
}

function plannedMembers(call: Call, plan: CpuPlan): MembersOf {
  const [members, starts] = [call.array(plan.members), call.array(plan.boxStarts)];
  return (box) => members.subarray(2 * starts[box], 2 * starts[box + 1]);
}

export function planCpu(call: Call, rois: Rois): CpuPlan {
  const { boxes } = rois.grid;
  const membersOf = searchedMembers(call, rois);
  const boxStarts = call.zeros([boxes + 1], 'int32');
  const starts = call.array(boxStarts);
  for (let box = 0; box < boxes; box++) {
    const end = starts[box] + membersOf(box).length / 2;
    call.fits([end, 2], 'int32');
    starts[box + 1] = end;
  }
  const members = call.empty([starts[boxes], 2], 'int32');
  for (let box = 0; box < boxes; box++) call.array(members).set(membersOf(box), 2 * starts[box]);
  return { grid: rois.grid, members, boxStarts };
}

/** Yields the occupied voxels by box and then by voxel, which is the order of a sparse result. */
export function* occupiedVoxels(call: Call, source: Rois | CpuPlan): Generator<OccupiedVoxel> {
  const membersOf = 'members' in source ? plannedMembers(call, source) : searchedMembers(call, source);
  for (let box = 0; box < source.grid.boxes; box++) {
    const rows = membersOf(box);
    for (let first = 0, end = 0; first < rows.length; first = end) {
      const voxel = rows[first + 1];
      while (rows[end + 1] === voxel) end += 2;
      yield { box, voxel, members: new Int32Array((end - first) / 2).map((_, k) => rows[first + 2 * k]) };
    }
  }
}
