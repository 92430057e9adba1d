import type { Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { type Motion, motionBetween, poseAt } from '../../pose.js';
import type { Problem } from '../problem.js';
import { EdgeRows } from './edge.js';
import type { State, System } from './system.js';

const FIXED = -1;

/** What the edges from frame i to frame j share. */
interface Pair {
  i: number;
  j: number;
  motion: Motion;
  /** The frames' rows of blocks, or `FIXED`. */
  rowI: number;
  rowJ: number;
  /** Where the blocks (i, i) and (j, j), and the upper one of (i, j) and (j, i), begin in B, or `FIXED`. */
  atII: number;
  atJJ: number;
  atIJ: number;
}

function pairsOf(call: Call, { structure }: Problem, { poses }: State, { B }: System): Pair[] {
  const { t0, t1 } = structure.options;
  const blocks = call.array(structure.blocks);
  const blockAt = (a: number, b: number): number => B.rows.get(Math.min(a, b))?.get(Math.max(a, b)) ?? FIXED;
  return Array.from({ length: blocks.length / 2 }, (_, block) => {
    const [i, j] = [blocks[2 * block], blocks[2 * block + 1]];
    const [rowI, rowJ] = [i, j].map((frame) => (frame >= t0 && frame < t1 ? frame - t0 : FIXED));
    const motion = motionBetween(poseAt(poses, i), poseAt(poses, j));
    return {
      i,
      j,
      motion,
      rowI,
      rowJ,
      atII: blockAt(rowI, rowI),
      atJJ: blockAt(rowJ, rowJ),
      atIJ: blockAt(rowI, rowJ),
    };
  });
}

/** Adds x times the first row of a [2, 6] Jacobian, and y times its second, to six sums. */
function addRows(sums: Float64Array, at: number, x: number, y: number, J: Float64Array): void {
  for (let k = 0; k < 6; k++) sums[at + k] += x * J[k] + y * J[6 + k];
}

/** Adds leftᵀ diag(wx, wy) right to a block. */
function addOuter(
  sums: Float64Array,
  at: number,
  wx: number,
  wy: number,
  left: Float64Array,
  right: Float64Array,
): void {
  for (let r = 0; r < 6; r++) addRows(sums, at + 6 * r, wx * left[r], wy * left[6 + r], right);
}

/** Sets `system` to the normal equations at `state`, and returns the cost there. */
export function linearise(call: Call, problem: Problem, state: State, system: System): number {
  const { edgeCount, options } = problem.structure;
  const edgeBlocks = call.array(problem.structure.edgeBlocks);
  const edgePatches = call.array(problem.structure.edgePatches as Tensor<'int32'>);
  const weight = call.array(problem.weight);
  const columnOf = new Int32Array(problem.patches.shape[0]);
  call.array(problem.structure.patches).forEach((patch, column) => {
    columnOf[patch] = column;
  });
  const pairs = pairsOf(call, problem, state, system);
  const rows = new EdgeRows(call.array(problem.intrinsics), state.patches, call.array(problem.target));
  const { residual, Ji, Jj, Jz } = rows;
  const { E, C, g, u } = system;
  const B = system.B.values;
  for (const sums of [B, E, C, g, u]) sums.fill(0);

  let cost = 0;
  for (let edge = 0; edge < edgeCount; edge++) {
    const { i, j, motion, rowI, rowJ, atII, atJJ, atIJ } = pairs[edgeBlocks[edge]];
    const patch = edgePatches[edge];
    if (!rows.evaluate(edge, patch, motion)) continue;
    const wx = weight[2 * edge];
    const wy = weight[2 * edge + 1];
    cost += wx * residual[0] ** 2 + wy * residual[1] ** 2;
    // Nothing can move a patch in its own frame: its terms would cancel, but for their rounding errors.
    if (i === j) continue;

    const slot = patch - i * options.patchesPerFrame;
    C[columnOf[patch]] += wx * Jz[0] ** 2 + wy * Jz[1] ** 2;
    u[columnOf[patch]] += wx * residual[0] * Jz[0] + wy * residual[1] * Jz[1];
    if (rowI !== FIXED) {
      addOuter(B, atII, wx, wy, Ji, Ji);
      addRows(g, 6 * rowI, wx * residual[0], wy * residual[1], Ji);
      addRows(
        E,
        6 * (edgeBlocks[edgeCount + edge] * options.patchesPerFrame + slot),
        wx * Jz[0],
        wy * Jz[1],
        Ji,
      );
    }
    if (rowJ !== FIXED) {
      addOuter(B, atJJ, wx, wy, Jj, Jj);
      addRows(g, 6 * rowJ, wx * residual[0], wy * residual[1], Jj);
      addRows(E, 6 * (edgeBlocks[edge] * options.patchesPerFrame + slot), wx * Jz[0], wy * Jz[1], Jj);
    }
    if (atIJ !== FIXED) addOuter(B, atIJ, wx, wy, i < j ? Ji : Jj, i < j ? Jj : Ji);
  }
  return cost;
}
