import { MATCH, PROPAGATE, SEARCH } from '../settings.js';
import { colorDistance, distance, Image, NEIGHBORS, type Vector } from './image.js';

/** One level of both pyramids. A flow leads from the first image to the second. */
export type ImagePair = readonly [Image, Image];

const WINDOW_RADIUS = 2;

/** The logarithm of the difference in color, along a vector, of the window round a pixel. */
export function matchCost([from, to]: ImagePair, x: number, y: number, [u, v]: Vector): number {
  const { LIGHTING_SHARE, NOISE, OUTSIDE_DIFFERENCE } = MATCH;
  if (!to.covers(x + u, y + v)) return Math.log(NOISE + OUTSIDE_DIFFERENCE);
  const taps = (2 * WINDOW_RADIUS + 1) ** 2;
  let unexplained = 0;
  for (let channel = 0; channel < 3; channel++) {
    let sum = 0;
    let squares = 0;
    for (let tapY = y - WINDOW_RADIUS; tapY <= y + WINDOW_RADIUS; tapY++) {
      for (let tapX = x - WINDOW_RADIUS; tapX <= x + WINDOW_RADIUS; tapX++) {
        const difference = to.bilinear(tapX + u, tapY + v, channel) - from.at(tapX, tapY, channel);
        sum += difference;
        squares += difference * difference;
      }
    }
    unexplained += squares / taps - LIGHTING_SHARE * (sum / taps) ** 2;
  }
  return Math.log(NOISE + Math.sqrt(Math.max(unexplained, 0)));
}

/** Replaces each vector by a whole one nearby, if that matches clearly better. */
export function search(images: ImagePair, flow: Image): Image {
  const { SEARCH_RADIUS, JUMP_COST, DISTANCE_COST } = SEARCH;
  return Image.of(flow, 2, (x, y) => {
    const own = flow.vector(x, y);
    let best = own;
    let lowest = matchCost(images, x, y, own);
    for (let dv = -SEARCH_RADIUS; dv <= SEARCH_RADIUS; dv++) {
      for (let du = -SEARCH_RADIUS; du <= SEARCH_RADIUS; du++) {
        const vector: Vector = [Math.round(own[0]) + du, Math.round(own[1]) + dv];
        const penalty = JUMP_COST + DISTANCE_COST * distance(vector, own);
        // No match costs less than noise.
        const canWin = Math.log(MATCH.NOISE) + penalty < lowest;
        if (!canWin || !flow.covers(x + vector[0], y + vector[1])) continue;
        const cost = matchCost(images, x, y, vector) + penalty;
        if (cost < lowest) [best, lowest] = [vector, cost];
      }
    }
    return best;
  });
}

/** Gives each pixel the vector, of its own and eight neighbors', that best fits both the images and those nine. */
export function propagate(images: ImagePair, flow: Image, spacing: number): Image {
  const { SAME_VECTOR, SAME_SLOPE, DISAGREEMENT_COST, MAX_DISAGREEMENT, NEIGHBOR_FALLOFF } = PROPAGATE;
  return Image.of(flow, 2, (x, y) => {
    const center = images[0].color(x, y);
    const neighbors = NEIGHBORS.map(([dx, dy]) => {
      const color = images[0].color(x + spacing * dx, y + spacing * dy);
      const weight = Math.exp(-NEIGHBOR_FALLOFF * colorDistance(color, center));
      return { vector: flow.vector(x + spacing * dx, y + spacing * dy), weight };
    });
    const totalWeight = neighbors.reduce((sum, { weight }) => sum + weight, 0);
    const own = neighbors[0].vector;
    const isDistinct = (vector: Vector): boolean =>
      distance(vector, own) > SAME_VECTOR + SAME_SLOPE * spacing;
    const ownMatch = neighbors.some(({ vector }) => isDistinct(vector)) ? matchCost(images, x, y, own) : 0;

    const costs = neighbors.map(({ vector }) => {
      let disagreement = 0;
      for (const other of neighbors) {
        disagreement += other.weight * Math.min(distance(vector, other.vector), MAX_DISAGREEMENT);
      }
      return (
        (isDistinct(vector) ? matchCost(images, x, y, vector) : ownMatch) +
        (DISAGREEMENT_COST * disagreement) / totalWeight
      );
    });
    return neighbors[costs.indexOf(Math.min(...costs))].vector;
  });
}
