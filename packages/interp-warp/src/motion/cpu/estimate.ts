import type { FloatType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { finestLevel, levelSizes, MAX_VALUE, type Schedule, type Size } from '../settings.js';
import { type FramePair, VALUE_FAULTS } from '../types.js';
import { evenExposure } from './exposure.js';
import { Image, RGB } from './image.js';
import { type ImagePair, propagate, search } from './match.js';
import { median } from './median.js';
import { readFrame, writePlanes } from './planes.js';
import { refine } from './refine.js';

const PASSES = { propagate, median, refine };

const BINOMIAL = [1, 3, 3, 1];

export function checkValues(call: Call, { frame0, frame1 }: FramePair): void {
  [frame0, frame1].forEach((frame, which) => {
    const position = call.array(frame).findIndex((value) => !(Math.abs(value) <= MAX_VALUE));
    if (position >= 0) call.raise(VALUE_FAULTS[which], position);
  });
}

function halve(image: Image, size: Size): Image {
  return Image.of(size, 3, (x, y) =>
    RGB.map((channel) => {
      let sum = 0;
      for (let j = 0; j < 4; j++) {
        for (let i = 0; i < 4; i++)
          sum += BINOMIAL[i] * BINOMIAL[j] * image.at(2 * x + i - 1, 2 * y + j - 1, channel);
      }
      return sum / 64;
    }),
  );
}

function enlarge(flow: Image, size: Size, factor: number): Image {
  const coarse = (position: number): number => (position + 0.5) / factor - 0.5;
  return Image.of(size, 2, (x, y) =>
    [0, 1].map((axis) => factor * flow.bilinear(coarse(x), coarse(y), axis)),
  );
}

/** Every level of one batch item, from the frames' own. */
export function buildPyramid(call: Call, { frame0, frame1 }: FramePair, item: number): ImagePair[] {
  const levels: ImagePair[] = [evenExposure([readFrame(call, frame0, item), readFrame(call, frame1, item)])];
  for (const size of levelSizes(levels[0][0]).slice(1)) {
    const [fine0, fine1] = levels[levels.length - 1];
    levels.push([halve(fine0, size), halve(fine1, size)]);
  }
  return levels;
}

/** The flow at the first of `levels`, each of which starts from the next one's. */
export function solve(levels: readonly ImagePair[], schedule: Schedule): Image {
  const [images, ...coarser] = levels;
  let flow = coarser.length > 0 ? enlarge(solve(coarser, schedule), images[0], 2) : new Image(images[0], 2);
  if (levels.length <= schedule.searches) flow = search(images, flow);
  for (const [kind, amount] of schedule.passes) flow = PASSES[kind](images, flow, amount);
  return flow;
}

export function estimateFlowCpu(call: Call, frames: FramePair, schedule: Schedule): Tensor<FloatType> {
  checkValues(call, frames);
  const [batch, , height, width] = frames.frame0.shape;
  const level = finestLevel({ width, height }, schedule);
  const out = call.empty([batch, 2, height, width], frames.frame0.dtype);
  for (let item = 0; item < batch && out.size > 0; item++) {
    const flow = solve(buildPyramid(call, frames, item).slice(level), schedule);
    writePlanes(call, out, item, enlarge(flow, { width, height }, 2 ** level));
  }
  return out;
}
