import type { FloatType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { UNKNOWN_BEYOND } from './constants.js';

/** The CPU references work from each pixel's flow (u, v) in one batch item, and the place (x, y) that it points to. */
export interface Landings {
  u: ArrayLike<number>;
  v: ArrayLike<number>;
  x: Float64Array;
  y: Float64Array;
  /** Says whether a pixel lands between the centres of the outermost pixels. */
  within(pixel: number): boolean;
}

/** Counts the batch items to work through. Items without pixels do not count, however many the shape names. */
export function itemsOf(flow: Tensor): number {
  return flow.size > 0 ? flow.shape[0] : 0;
}

export function landingsOf(call: Call, flow: Tensor<FloatType>, item: number, factor = 1): Landings {
  const [, , height, width] = flow.shape;
  const pixels = height * width;
  const scaled = (value: number): number => (Math.abs(value) <= UNKNOWN_BEYOND ? factor * value : value);
  const [u, v] = [2 * item, 2 * item + 1].map((plane) =>
    call
      .array(flow)
      .subarray(plane * pixels, (plane + 1) * pixels)
      .map(scaled),
  );
  // This one rounding is part of the definition: it decides which cell a pixel lands in.
  const round = flow.dtype === 'float32' ? Math.fround : Number;
  const x = new Float64Array(pixels).map((_, pixel) => round(round(pixel % width) + u[pixel]));
  const y = new Float64Array(pixels).map((_, pixel) => round(round(Math.floor(pixel / width)) + v[pixel]));
  const within = (pixel: number): boolean =>
    x[pixel] >= 0 && x[pixel] <= width - 1 && y[pixel] >= 0 && y[pixel] <= height - 1;
  return { u, v, x, y, within };
}
