import { MEDIAN } from '../settings.js';
import { colorDistance, distance, Image, norm, type Vector } from './image.js';
import type { ImagePair } from './match.js';

interface Tap {
  vector: Vector;
  weight: number;
}

function meanVector(taps: readonly Tap[], weightOf: (tap: Tap) => number): Vector {
  let [u, v, total] = [0, 0, 0];
  for (const tap of taps) {
    const weight = weightOf(tap);
    u += weight * tap.vector[0];
    v += weight * tap.vector[1];
    total += weight;
  }
  return [u / total, v / total];
}

/** The geometric median of 5×5 vectors, weighted by their likeness in color and by how well they match. */
export function median([from, to]: ImagePair, flow: Image, spacing: number): Image {
  const { COLOR_FALLOFF, MISMATCH_FALLOFF, MAX_MISMATCH, MEDIAN_EPSILON, MEDIAN_ITERATIONS } = MEDIAN;
  return Image.of(flow, 2, (x, y) => {
    const center = from.color(x, y);
    const taps: Tap[] = [];
    for (let tapY = y - 2 * spacing; tapY <= y + 2 * spacing; tapY += spacing) {
      for (let tapX = x - 2 * spacing; tapX <= x + 2 * spacing; tapX += spacing) {
        const vector = flow.vector(tapX, tapY);
        const color = from.color(tapX, tapY);
        const mismatch = colorDistance(
          color,
          to.color(tapX + Math.round(vector[0]), tapY + Math.round(vector[1])),
        );
        const cost =
          COLOR_FALLOFF * colorDistance(color, center) + MISMATCH_FALLOFF * Math.min(mismatch, MAX_MISMATCH);
        taps.push({ vector, weight: Math.exp(-cost) });
      }
    }
    let estimate = meanVector(taps, ({ weight }) => weight);
    for (let iteration = 0; iteration < MEDIAN_ITERATIONS; iteration++) {
      estimate = meanVector(
        taps,
        ({ vector, weight }) => weight / norm(distance(vector, estimate), MEDIAN_EPSILON),
      );
    }
    return estimate;
  });
}
