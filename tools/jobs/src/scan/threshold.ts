// Chooses the grey value that divides a scan into solid and the rest.
import type { Volume } from './volume.js';

export type Range = [darkest: number, brightest: number];

export interface Threshold {
  threshold: number;
  method: 'given' | 'midway' | "Otsu's method";
  /** The share of the values' variance that is between the two sides. One bell curve has 0.64, and a mask 1. */
  separation?: number;
}

interface Bin {
  count: number;
  /** The lowest and the highest value in it. */
  low: number;
  high: number;
}

const BINS = 4096;
const SAMPLES = 100_000;
/** So large a share of the voxels at each end may be dead or hot pixels. */
const OUTLIER_SHARE = 0.001;
/** A scan with no more values than this holds labels, not greys. */
const MAX_LABELS = 8;

/** In the order in which images and raw files keep them. */
function forEachGrey(
  { size, greyAt }: Volume,
  visit: (grey: number, x: number, y: number, z: number) => void,
): void {
  for (let z = 0; z < size[2]; z++) {
    for (let y = 0; y < size[1]; y++) {
      for (let x = 0; x < size[0]; x++) visit(greyAt(x, y, z), x, y, z);
    }
  }
}

export function greyRange(volume: Volume, name: string): Range {
  let [darkest, brightest] = [Infinity, -Infinity];
  forEachGrey(volume, (grey, x, y, z) => {
    if (!Number.isFinite(grey)) throw new Error(`cannot read ${name}: voxel ${x},${y},${z} is ${grey}`);
    darkest = Math.min(darkest, grey);
    brightest = Math.max(brightest, grey);
  });
  return [darkest, brightest];
}

/** The range without its outliers, of which a single one can outweigh a whole phase in Otsu's variance. */
function trimmedRange({ size: [sizeX, sizeY, sizeZ], greyAt }: Volume): Range {
  const voxels = sizeX * sizeY * sizeZ;
  const sample = Float64Array.from({ length: Math.min(voxels, SAMPLES) }, (_, k) => {
    // Steps of the golden ratio fall in with no lattice's period.
    const at = voxels > SAMPLES ? Math.floor(((k * 0.618033988749895) % 1) * voxels) : k;
    return greyAt(at % sizeX, Math.floor(at / sizeX) % sizeY, Math.floor(at / (sizeX * sizeY)));
  }).sort();
  const trimmed = Math.floor(OUTLIER_SHARE * sample.length);
  return [sample[trimmed], sample[sample.length - 1 - trimmed]];
}

/** The bins that are not empty. A value beyond the range counts as the range's end. */
function histogram(volume: Volume, [darkest, brightest]: Range): Bin[] {
  const bins = Array.from({ length: BINS }, () => ({ count: 0, low: Infinity, high: -Infinity }));
  forEachGrey(volume, (grey) => {
    const value = Math.min(Math.max(grey, darkest), brightest);
    const bin = bins[Math.round(((value - darkest) / (brightest - darkest)) * (BINS - 1))];
    bin.count++;
    bin.low = Math.min(bin.low, value);
    bin.high = Math.max(bin.high, value);
  });
  return bins.filter(({ count }) => count > 0);
}

/** The cut with the largest variance between its two sides (Otsu 1979). */
function otsu(bins: readonly Bin[]): Threshold {
  const sum = (term: (bin: Bin) => number): number =>
    bins.reduce((total, bin) => total + bin.count * term(bin), 0);
  const total = sum(() => 1);
  const mean = sum(({ low, high }) => (low + high) / 2) / total;
  const deviation = ({ low, high }: Bin): number => (low + high) / 2 - mean;

  let [below, moment] = [0, 0];
  const variances = bins.slice(0, -1).map((bin) => {
    below += bin.count;
    moment += bin.count * deviation(bin);
    return moment ** 2 / (below * (total - below));
  });
  const largest = Math.max(...variances);
  const last = variances.indexOf(largest);
  return {
    threshold: (bins[last].high + bins[last + 1].low) / 2,
    method: "Otsu's method",
    separation: (largest * total) / sum((bin) => deviation(bin) ** 2),
  };
}

export function findThreshold(volume: Volume, range: Range): Threshold {
  // A volume of one value has no middle: take it for a mask.
  if (range[0] === range[1]) return { threshold: 0.5, method: 'midway' };
  const trimmed = trimmedRange(volume);
  // In a sparse mask, the outliers are all that there is of one phase.
  const [darkest, brightest] = trimmed[0] < trimmed[1] ? trimmed : range;
  const bins = histogram(volume, [darkest, brightest]);
  return bins.length > MAX_LABELS ? otsu(bins) : { threshold: (darkest + brightest) / 2, method: 'midway' };
}
