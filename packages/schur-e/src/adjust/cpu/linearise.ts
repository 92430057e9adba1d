import type { Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { float64Zeros } from '../../arrays.js';
import { blockOffset } from '../../coupling/upper-blocks.js';
import { isFree } from '../../matrix/cpu.js';
import { motionBetween, poseAt } from '../../pose.js';
import type { Problem } from '../problem.js';
import { EdgeRows } from './edge.js';
import type { State, System } from './system.js';

/** Bits for the kinds of edge. */
const [ANY_EDGE, JOINS_FRAMES] = [1, 2];

/** The figures that a linearisation gives beside the system. */
export interface Summary {
  cost: number;
  usedEdges: number;
  /** Whether edges with weight exist, and the gates left out all of them, or all that join two frames. */
  allGated: boolean;
}

/** [blocks, 12]: the motion from each block's source to its target. */
function motionsOf(call: Call, blocks: Int32Array, { poses }: State): Float64Array {
  const motions = float64Zeros(call, blocks.length / 2, 12);
  const motion = new Float64Array(12);
  for (let block = 0; block < blocks.length / 2; block++) {
    motionBetween(poseAt(poses, blocks[2 * block]), poseAt(poses, blocks[2 * block + 1]), motion);
    motions.set(motion, 12 * block);
  }
  return motions;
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

/** Adds the rows of one edge between two frames to the blocks of B, and to g. */
function addToPoses(
  { layout, B, g }: System,
  i: number,
  j: number,
  wx: number,
  wy: number,
  rows: EdgeRows,
): void {
  const { residual, Ji, Jj } = rows;
  const rowI = i - layout.t0;
  const rowJ = j - layout.t0;
  if (isFree(layout, i)) {
    addOuter(B.values, 36 * B.rowStarts[rowI], wx, wy, Ji, Ji);
    addRows(g, 6 * rowI, wx * residual[0], wy * residual[1], Ji);
  }
  if (!isFree(layout, j)) return;
  addOuter(B.values, 36 * B.rowStarts[rowJ], wx, wy, Jj, Jj);
  addRows(g, 6 * rowJ, wx * residual[0], wy * residual[1], Jj);
  if (!isFree(layout, i)) return;
  if (i < j) addOuter(B.values, blockOffset(B, rowI, rowJ), wx, wy, Ji, Jj);
  else addOuter(B.values, blockOffset(B, rowJ, rowI), wx, wy, Jj, Ji);
}

/** Sets `system` to the normal equations at `state`. */
export function linearise(
  call: Call,
  problem: Problem,
  camera: number[],
  state: State,
  system: System,
): Summary {
  const { edgeCount } = problem.structure;
  const edgeBlocks = call.array(problem.structure.edgeBlocks);
  const edgePatches = call.array(problem.structure.edgePatches as Tensor<'int32'>);
  const weight = call.array(problem.weight);
  const { layout, columnOf, B, E, C, g, u } = system;
  const { blocks, patchesPerFrame } = layout;
  const [motions, motion] = [motionsOf(call, blocks, state), new Float64Array(12)];
  const rows = new EdgeRows(camera, problem.imageSize, state.patches, call.array(problem.target));
  const { residual, Ji, Jj, Jz } = rows;
  for (const sums of [B.values, E, C, g, u]) sums.fill(0);

  let [cost, usedEdges, weightedKinds, usedKinds] = [0, 0, 0, 0];
  for (let edge = 0; edge < edgeCount; edge++) {
    const block = edgeBlocks[edge];
    if (edge === 0 || block !== edgeBlocks[edge - 1]) {
      for (let k = 0; k < 12; k++) motion[k] = motions[12 * block + k];
    }
    const i = blocks[2 * block];
    const j = blocks[2 * block + 1];
    const wx = weight[2 * edge];
    const wy = weight[2 * edge + 1];
    const kinds = wx === 0 && wy === 0 ? 0 : i === j ? ANY_EDGE : ANY_EDGE | JOINS_FRAMES;
    weightedKinds |= kinds;
    const patch = edgePatches[edge];
    if (!rows.evaluate(edge, patch, motion)) continue;
    usedKinds |= kinds;
    if (kinds !== 0) usedEdges++;
    cost += wx * residual[0] ** 2 + wy * residual[1] ** 2;
    // Nothing can move a patch in its own frame: its terms would cancel, but for their rounding errors.
    if (i === j) continue;

    C[columnOf[patch]] += wx * Jz[0] ** 2 + wy * Jz[1] ** 2;
    u[columnOf[patch]] += wx * residual[0] * Jz[0] + wy * residual[1] * Jz[1];
    const slot = patch - i * patchesPerFrame;
    const diagonalBlock = edgeBlocks[edgeCount + edge];
    if (isFree(layout, i))
      addRows(E, 6 * (diagonalBlock * patchesPerFrame + slot), wx * Jz[0], wy * Jz[1], Ji);
    if (isFree(layout, j)) addRows(E, 6 * (block * patchesPerFrame + slot), wx * Jz[0], wy * Jz[1], Jj);
    addToPoses(system, i, j, wx, wy, rows);
  }
  return { cost, usedEdges, allGated: usedKinds !== weightedKinds };
}
