import { EXPOSURE } from '../settings.js';
import { Image, lattice } from './image.js';
import type { ImagePair } from './match.js';

const meanOf = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;

/** Gives the flatter image the other's mean and contrast, if that brings the two clearly closer. */
export function evenExposure(images: ImagePair): ImagePair {
  const { PROBES, MIN_VARIANCE, MAX_GAIN, MAX_GAP_LEFT } = EXPOSURE;
  const samples = images.map((image) => lattice(image, PROBES).map(([x, y]) => meanOf(image.color(x, y))));
  const means = samples.map(meanOf);
  const variances = samples.map((values, which) =>
    Math.max(meanOf(values.map((value) => (value - means[which]) ** 2)), MIN_VARIANCE),
  );
  const [flat, other] = variances[1] > variances[0] ? [0, 1] : [1, 0];
  const gain = Math.min(Math.sqrt(variances[other] / variances[flat]), MAX_GAIN);
  const correct = (value: number): number => means[other] + gain * (value - means[flat]);

  const gap = (values: number[]): number =>
    meanOf(values.map((value, i) => Math.sqrt(Math.abs(value - samples[other][i]))));
  if (gap(samples[flat].map(correct)) >= MAX_GAP_LEFT * gap(samples[flat])) return images;
  const corrected = new Image(images[flat], 3, images[flat].data.map(correct));
  return flat === 0 ? [corrected, images[1]] : [images[0], corrected];
}
