import type { Call } from '@ops/core/kernel';
import {
  CUT,
  finestLevel,
  levelSizes,
  MATCH,
  probeSpacing,
  RATE,
  type Schedule,
  TRANSITIONS,
} from '../settings.js';
import type { FramePair, Motion } from '../types.js';
import { buildPyramid, checkValues, solve } from './estimate.js';
import { colorDistance, Image, lattice, norm, RGB } from './image.js';
import { type ImagePair, matchCost } from './match.js';
import { viewItem } from './planes.js';

/** How far from a pixel one ends by following its vector there and the reverse flow back. */
function roundTripError(flow: Image, reverse: Image, x: number, y: number): number {
  const [u, v] = flow.vector(x, y);
  const [backU, backV] = reverse.vector(x + Math.round(u), y + Math.round(v));
  return norm(u + backU, v + backV);
}

/** Each vector's priority in a collision, in 0..1, and its uncertainty. */
function rate(images: ImagePair, flow: Image, reverse: Image): Image {
  const { ROUND_TRIP_UNIT, PRIORITY_SPEED, PRIORITY_UNCERTAINTY, PRIORITY_COST } = RATE;
  return Image.of(flow, 2, (x, y) => {
    const vector = flow.vector(x, y);
    const uncertainty = Math.log1p(roundTripError(flow, reverse, x, y) / ROUND_TRIP_UNIT);
    const cost = matchCost(images, x, y, vector) - Math.log(MATCH.NOISE);
    const merit =
      PRIORITY_SPEED * Math.log1p(norm(...vector)) -
      PRIORITY_UNCERTAINTY * uncertainty -
      PRIORITY_COST * cost;
    return [0.5 + (0.5 * merit) / (4 + Math.abs(merit)), uncertainty];
  });
}

/** The 5×5 taps of a probe in each channel, less the channel's mean. */
function centeredWindow(image: Image, x: number, y: number): number[] {
  const spacing = probeSpacing(image);
  const offsets = [-2, -1, 0, 1, 2].map((tap) => tap * spacing);
  return RGB.flatMap((channel) => {
    // With the center's value taken off first, a flat window is exactly 0.
    const center = image.at(x, y, channel);
    const taps = offsets.flatMap((dy) => offsets.map((dx) => image.at(x + dx, y + dy, channel) - center));
    const mean = taps.reduce((sum, tap) => sum + tap) / taps.length;
    return taps.map((tap) => tap - mean);
  });
}

const covariance = (a: number[], b: number[]): number =>
  a.reduce((sum, value, i) => sum + value * b[i], 0) / 25;

/** Whether the frames move, cut or fade, from wide windows that follow the flow rigidly. */
function classify([image0, image1]: ImagePair, flow: Image, reverse: Image): number {
  const { PROBES, MIN_CORRELATION, TEXTURE_VARIANCE, MIN_MATCHED, MIN_CHANGE, BLANK_SHARE } = CUT;
  const sums = { matched: 0, weight: 0, change: 0, variance0: 0, variance1: 0 };
  for (const [x, y] of lattice(flow, PROBES)) {
    const [u, v] = flow.vector(x, y).map(Math.round);
    const [a, b] = [centeredWindow(image0, x, y), centeredWindow(image1, x + u, y + v)];
    const [variance0, variance1] = [covariance(a, a), covariance(b, b)];
    const correlates = covariance(a, b) > MIN_CORRELATION * Math.sqrt(variance0 * variance1);
    const weight = variance0 / (variance0 + TEXTURE_VARIANCE);
    if (correlates && roundTripError(flow, reverse, x, y) < probeSpacing(flow)) sums.matched += weight;
    sums.weight += weight;
    sums.change += colorDistance(image0.color(x, y), image1.color(x, y));
    sums.variance0 += variance0;
    sums.variance1 += variance1;
  }
  const variances = [sums.variance0, sums.variance1];
  if (Math.min(...variances) < BLANK_SHARE * Math.max(...variances)) return TRANSITIONS.FADES;
  const isCut = sums.matched < MIN_MATCHED * sums.weight && sums.change > MIN_CHANGE * PROBES ** 2;
  return isCut ? TRANSITIONS.CUTS : TRANSITIONS.MOVES;
}

export function findMotionCpu(call: Call, frames: FramePair, schedule: Schedule): Motion {
  checkValues(call, frames);
  const [batch, , height, width] = frames.frame0.shape;
  const level = finestLevel({ width, height }, schedule);
  const size = levelSizes({ width, height })[level];
  const [forward, backward, ratings] = [2, 2, 4].map((channels) =>
    call.empty([batch, size.height, size.width, channels], frames.frame0.dtype),
  );
  const transitions = call.empty([forward.size > 0 ? batch : 0], 'int32');

  for (let item = 0; item < transitions.size; item++) {
    const levels = buildPyramid(call, frames, item).slice(level);
    const swapped = levels.map(([image0, image1]): ImagePair => [image1, image0]);
    const [flow, reverse] = [solve(levels, schedule), solve(swapped, schedule)];
    viewItem(call, forward, item).data.set(flow.data);
    viewItem(call, backward, item).data.set(reverse.data);
    const rated = [rate(levels[0], flow, reverse), rate(swapped[0], reverse, flow)];
    const both = viewItem(call, ratings, item);
    both.eachPixel((x, y) => both.set(x, y, [...rated[0].vector(x, y), ...rated[1].vector(x, y)]));
    call.array(transitions)[item] = classify(levels[0], flow, reverse);
  }
  return { level, forward, backward, ratings, transitions, ...frames };
}
