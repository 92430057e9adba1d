import { BOXES_PER_BUNDLE, boxesWithin } from '../geometry/gpu.js';
import type { Rois } from './rois.js';

/** The `Params` of tables.wgsl. */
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
  longestList: 'u32',
  listRoom: 'u32',
  visitRoom: 'u32',
  columns: 'u32',
  rows: 'u32',
  threadsPerVoxel: 'u32',
  windowStart: 'u32',
  zero: 'u32',
} as const;

export type Params = Record<keyof typeof PARAMS, number>;

/** What the kernels that follow will read. */
export interface Needs {
  /** Each voxel's kept points. */
  lists: boolean;
  /** Each point's voxels, for a backward. */
  visits: boolean;
  /** Each voxel's row in a sparse result. */
  rows: boolean;
  /** A copy of the points, so that the caller may overwrite theirs. */
  snapshot: boolean;
}

/** Bounds the scratch memory: a part's tables, its masks and its visits may each take this. */
const MOST_BYTES = 256 * 2 ** 20;
/** A plan keeps the visits of all its parts, so they share that room, down to a quarter each. */
const MOST_VISIT_SHARES = 4;
/** Keeps the total length of a part's lists within a u32. */
const MOST_PAIRS = 2 ** 31;
/** A point in more boxes than this looks for the others again in the backward. */
const MOST_VISITS = 32;

/** Room for the lists of real scenes many times over. How long they are is known only on the GPU. */
const usualPairs = (boxes: number, points: number): number => Math.max(2 ** 22, 16 * points + 512 * boxes);

const wordsPerVoxel = (needs: Needs): number => (needs.rows ? 4 : 3);

const wordsPerBox = (voxels: number, needs: Needs): number => voxels * wordsPerVoxel(needs) + 4;

export function tableWords({ boxes, voxels }: Params, needs: Needs): number {
  return boxes * wordsPerBox(voxels, needs) + 1;
}

/** What a plan keeps, but for the bundles and the points, which are small beside the rest. */
function partBytes(params: Params, needs: Needs): number {
  return 4 * (tableWords(params, needs) + params.listRoom + params.points * (1 + params.visitRoom));
}

export function mayOverflow({ boxes, longestList, listRoom }: Params): boolean {
  return boxes * longestList > listRoom;
}

interface Cuts {
  boxStep: number;
  voxelStep: number;
  layoutAt(firstBox: number, firstVoxel: number): Params;
}

/**
 * Cuts the voxels of all boxes into parts whose tables fit: runs of whole boxes or, for a huge grid, runs of
 * one box's voxels. Real scenes are one part.
 */
function cutsOf({ scene, grid }: Rois, needs: Needs, maxBytes: number): Cuts {
  const [points, pointStride] = scene.points.shape;
  const [sizeX, sizeY, sizeZ] = grid.outSize;
  const maskWords = needs.lists ? Math.ceil(points / 32) : 0;
  const bytes = Math.min(maxBytes, MOST_BYTES);
  const room = bytes / 4 - 1;
  const voxelStep = Math.min(grid.voxels, Math.floor((room - wordsPerBox(0, needs)) / wordsPerVoxel(needs)));
  const mostBoxes = Math.min(
    Math.floor(room / wordsPerBox(voxelStep, needs)),
    Math.floor(MOST_PAIRS / Math.min(points, voxelStep * grid.cap)),
    boxesWithin(bytes),
  );
  // Parts of one size reuse each other's buffers.
  const boxStep = Math.ceil(grid.boxes / Math.ceil(grid.boxes / mostBoxes));
  const parts = Math.ceil(grid.boxes / boxStep) * Math.ceil(grid.voxels / voxelStep);
  const visitBytes = Math.min(maxBytes, MOST_BYTES / Math.min(parts, MOST_VISIT_SHARES));
  const visitsWithin = Math.floor(visitBytes / 4 / points) - 1;
  // A bundle's masks take a word for each point, which is less than the points do.
  const mostMasked = BOXES_PER_BUNDLE * Math.max(Math.floor(bytes / (4 * BOXES_PER_BUNDLE * maskWords)), 1);

  const layoutAt = (firstBox: number, firstVoxel: number): Params => {
    const boxes = Math.min(boxStep, grid.boxes - firstBox);
    const voxels = Math.min(voxelStep, grid.voxels - firstVoxel);
    const longestList = Math.min(points, voxels * grid.cap);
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
      masked: Math.min(boxes, mostMasked),
      longestList,
      listRoom: Math.min(
        boxes * longestList,
        usualPairs(boxes, Math.ceil((points * boxes) / grid.boxes)),
        maxBytes / 4,
      ),
      visitRoom: needs.visits ? Math.min(boxes, MOST_VISITS, Math.max(visitsWithin, 1)) : 0,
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

export function partLayouts(rois: Rois, needs: Needs, maxBytes: number): Params[] {
  const { boxStep, voxelStep, layoutAt } = cutsOf(rois, needs, maxBytes);
  const layouts: Params[] = [];
  for (let firstBox = 0; firstBox < rois.grid.boxes; firstBox += boxStep) {
    for (let firstVoxel = 0; firstVoxel < rois.grid.voxels; firstVoxel += voxelStep) {
      layouts.push(layoutAt(firstBox, firstVoxel));
    }
  }
  return layouts;
}

/** The sum of `term` at each multiple of `step` below `length`, where all terms but the last are equal. */
function sumOverSteps(length: number, step: number, term: (first: number) => number): number {
  if (length === 0) return 0;
  const whole = Math.ceil(length / step) - 1;
  return term(whole * step) + (whole > 0 ? whole * term(0) : 0);
}

/** Of all parts together, without listing them: there may be millions. */
export function totalBytes(rois: Rois, needs: Needs, maxBytes: number): number {
  const { boxStep, voxelStep, layoutAt } = cutsOf(rois, needs, maxBytes);
  return sumOverSteps(rois.grid.boxes, boxStep, (firstBox) =>
    sumOverSteps(rois.grid.voxels, voxelStep, (firstVoxel) =>
      partBytes(layoutAt(firstBox, firstVoxel), needs),
    ),
  );
}
