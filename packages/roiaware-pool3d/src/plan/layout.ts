import { BOXES_PER_GROUP } from '../constants.js';
import { boxesWithin } from '../geometry/gpu.js';
import type { Rois } from './rois.js';

/** tables.wgsl explains these parameters. */
export const PARAMS = {
  firstBox: 'u32',
  boxes: 'u32',
  firstVoxel: 'u32',
  voxels: 'u32',
  sizeX: 'u32',
  sizeY: 'u32',
  sizeZ: 'u32',
  cap: 'u32',
  points: 'u32',
  pointStride: 'u32',
  maskWords: 'u32',
  firstMasked: 'u32',
  masked: 'u32',
  maxListLength: 'u32',
  listCapacity: 'u32',
  hitCapacity: 'u32',
  columns: 'u32',
  rows: 'u32',
  threadsPerVoxel: 'u32',
  windowStart: 'u32',
  zero: 'u32',
} as const;

export type Params = Record<keyof typeof PARAMS, number>;

/** The sort builds only what the kernels after it will read. */
export interface Needs {
  /** A pooling reads the list of the points that each voxel keeps. */
  lists: boolean;
  /** A backward reads each point's hits: its voxel in each box that contains it. */
  hits: boolean;
  /** A sparse result needs each occupied voxel's row. */
  rows: boolean;
  /** A plan copies the points, so that the caller may overwrite them. */
  snapshot: boolean;
}

/** A chunk's tables, its masks and its hits may each take this much memory. */
const MAX_SCRATCH_BYTES = 256 * 2 ** 20;
/** A plan keeps the hits of all its chunks, so they divide one budget, down to a quarter of it each. */
const MAX_HIT_BUDGET_DIVISOR = 4;
/** This keeps the total length of a chunk's lists within a u32. */
const MAX_PAIRS = 2 ** 31;
/** A point in more boxes than this searches for the others again in the backward. */
const MAX_HITS = 32;

/** Only the GPU knows how long the lists are, so they get many times the capacity that real scenes need. */
const pairBudget = (boxes: number, points: number): number => Math.max(2 ** 22, 16 * points + 512 * boxes);

const wordsPerVoxel = (needs: Needs): number => (needs.rows ? 4 : 3);

const wordsPerBox = (voxels: number, needs: Needs): number => voxels * wordsPerVoxel(needs) + 4;

export function tableWords({ boxes, voxels }: Params, needs: Needs): number {
  return boxes * wordsPerBox(voxels, needs) + 1;
}

/** Counts the bytes that a plan keeps, except for the boxes and the points, which are small beside the rest. */
function chunkBytes(params: Params, needs: Needs): number {
  return 4 * (tableWords(params, needs) + params.listCapacity + params.points * (1 + params.hitCapacity));
}

export function mayOverflow({ boxes, maxListLength, listCapacity }: Params): boolean {
  return boxes * maxListLength > listCapacity;
}

interface Partition {
  boxStep: number;
  voxelStep: number;
  layoutAt(firstBox: number, firstVoxel: number): Params;
}

/**
 * Splits the voxels of all boxes into chunks whose tables fit: ranges of whole boxes or, for a huge grid, ranges of one
 * box's voxels. A real scene is one chunk.
 */
function partitionOf({ scene, grid }: Rois, needs: Needs, maxBytes: number): Partition {
  const [points, pointStride] = scene.points.shape;
  const [sizeX, sizeY, sizeZ] = grid.outSize;
  const maskWords = needs.lists ? Math.ceil(points / 32) : 0;
  const bytes = Math.min(maxBytes, MAX_SCRATCH_BYTES);
  const maxWords = bytes / 4 - 1;
  const voxelStep = Math.min(
    grid.voxels,
    Math.floor((maxWords - wordsPerBox(0, needs)) / wordsPerVoxel(needs)),
  );
  const maxBoxes = Math.min(
    Math.floor(maxWords / wordsPerBox(voxelStep, needs)),
    Math.floor(MAX_PAIRS / Math.min(points, voxelStep * grid.cap)),
    boxesWithin(bytes),
  );
  // Chunks of equal size reuse each other's buffers.
  const boxStep = Math.ceil(grid.boxes / Math.ceil(grid.boxes / maxBoxes));
  const chunks = Math.ceil(grid.boxes / boxStep) * Math.ceil(grid.voxels / voxelStep);
  const hitBytes = Math.min(maxBytes, MAX_SCRATCH_BYTES / Math.min(chunks, MAX_HIT_BUDGET_DIVISOR));
  const hitsWithin = Math.floor(hitBytes / 4 / points) - 1;
  // The masks of one group of boxes always fit: they take a word for each point, which is less than the points do.
  const maxMasked = BOXES_PER_GROUP * Math.max(Math.floor(bytes / (4 * BOXES_PER_GROUP * maskWords)), 1);

  const layoutAt = (firstBox: number, firstVoxel: number): Params => {
    const boxes = Math.min(boxStep, grid.boxes - firstBox);
    const voxels = Math.min(voxelStep, grid.voxels - firstVoxel);
    const maxListLength = Math.min(points, voxels * grid.cap);
    return {
      firstBox,
      boxes,
      firstVoxel,
      voxels,
      sizeX,
      sizeY,
      sizeZ,
      cap: grid.cap,
      points,
      pointStride,
      maskWords,
      firstMasked: 0,
      masked: Math.min(boxes, maxMasked),
      maxListLength,
      listCapacity: Math.min(
        boxes * maxListLength,
        pairBudget(boxes, Math.ceil((points * boxes) / grid.boxes)),
        maxBytes / 4,
      ),
      hitCapacity: needs.hits ? Math.min(boxes, MAX_HITS, Math.max(hitsWithin, 1)) : 0,
      // A pooling sets the next four.
      columns: 0,
      rows: 0,
      threadsPerVoxel: 0,
      windowStart: 0,
      zero: 0,
    };
  };
  return { boxStep, voxelStep, layoutAt };
}

export function chunkLayouts(rois: Rois, needs: Needs, maxBytes: number): Params[] {
  const { boxStep, voxelStep, layoutAt } = partitionOf(rois, needs, maxBytes);
  const layouts: Params[] = [];
  for (let firstBox = 0; firstBox < rois.grid.boxes; firstBox += boxStep) {
    for (let firstVoxel = 0; firstVoxel < rois.grid.voxels; firstVoxel += voxelStep) {
      layouts.push(layoutAt(firstBox, firstVoxel));
    }
  }
  return layouts;
}

/** Sums `term` at each multiple of `step` below `length`, where all terms but the last are equal. */
function sumOverSteps(length: number, step: number, term: (first: number) => number): number {
  if (length === 0) return 0;
  const whole = Math.ceil(length / step) - 1;
  return term(whole * step) + (whole > 0 ? whole * term(0) : 0);
}

/** Counts the bytes of all chunks without listing them, since there may be millions. */
export function totalBytes(rois: Rois, needs: Needs, maxBytes: number): number {
  const { boxStep, voxelStep, layoutAt } = partitionOf(rois, needs, maxBytes);
  return sumOverSteps(rois.grid.boxes, boxStep, (firstBox) =>
    sumOverSteps(rois.grid.voxels, voxelStep, (firstVoxel) =>
      chunkBytes(layoutAt(firstBox, firstVoxel), needs),
    ),
  );
}
