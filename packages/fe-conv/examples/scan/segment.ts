import { type Cell, cellOf, forEachVoxel, type Volume } from './volume.js';

export interface Cut {
  /** The lowest value that is solid. By default, midway between the lowest and the highest. */
  threshold?: number;
  invert?: boolean;
}

export interface Segmented {
  cell: Cell;
  darkest: number;
  brightest: number;
  threshold: number;
}

function greyRange({ size, greyAt }: Volume): [darkest: number, brightest: number] {
  let [darkest, brightest] = [Infinity, -Infinity];
  forEachVoxel(size, (x, y, z) => {
    const grey = greyAt(x, y, z);
    if (!Number.isFinite(grey)) throw new Error(`voxel ${x},${y},${z} is ${grey}`);
    darkest = Math.min(darkest, grey);
    brightest = Math.max(brightest, grey);
  });
  return [darkest, brightest];
}

export function segment(volume: Volume, cut: Cut): Segmented {
  const [darkest, brightest] = greyRange(volume);
  // A volume of one value has no middle: take it for a mask.
  const threshold = cut.threshold ?? (darkest < brightest ? (darkest + brightest) / 2 : 0.5);
  const cell = cellOf(volume.size, (x, y, z) => volume.greyAt(x, y, z) >= threshold !== Boolean(cut.invert));
  return { cell, darkest, brightest, threshold };
}
