import type { StorageType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { itemsOf, landingsOf } from '../landings.js';
import type { Boundary } from './boundary.js';
import type { Warp, WarpGradients } from './types.js';

/** Along one axis, each pixel of a batch item has two taps, their weights, and the weights' derivatives. */
interface Taps {
  index: Int32Array;
  weight: Float64Array;
  slope: Int8Array;
}

function isLive(position: number, length: number, boundary: Boundary): boolean {
  if (boundary === 'border') return !Number.isNaN(position);
  return position >= (boundary === 'zeros' ? -1 : 0) && position < length;
}

/** Finds where each pixel lands on one axis. A pixel that is not live there keeps weights and slopes of 0. */
function tapsAlong(positions: Float64Array, length: number, boundary: Boundary): Taps {
  const pixels = positions.length;
  const taps = {
    index: new Int32Array(2 * pixels),
    weight: new Float64Array(2 * pixels),
    slope: new Int8Array(2 * pixels),
  };
  const clamp = (value: number): number => Math.min(Math.max(value, 0), length - 1);
  for (let pixel = 0; pixel < pixels; pixel++) {
    const unclamped = positions[pixel];
    if (!isLive(unclamped, length, boundary)) continue;
    const position = boundary === 'border' ? clamp(unclamped) : unclamped;
    const clamped = boundary === 'border' && !(unclamped > 0 && unclamped < length - 1);
    const cell = Math.floor(position);
    for (let side = 0; side < 2; side++) {
      const tap = cell + side;
      if (boundary === 'zeros' && tap !== clamp(tap)) continue;
      taps.index[2 * pixel + side] = clamp(tap);
      taps.weight[2 * pixel + side] = side ? position - cell : 1 - (position - cell);
      taps.slope[2 * pixel + side] = clamped ? 0 : 2 * side - 1;
    }
  }
  return taps;
}

function tapsOfItem(call: Call, { flow, boundary, flowFactor }: Warp, item: number): { xs: Taps; ys: Taps } {
  const [, , height, width] = flow.shape;
  const { x, y } = landingsOf(call, flow, item, flowFactor);
  return { xs: tapsAlong(x, width, boundary), ys: tapsAlong(y, height, boundary) };
}

export function warpCpu(call: Call, args: Warp, result: Tensor<StorageType>): void {
  const [, channels, height, width] = args.image.shape;
  const pixels = height * width;
  const image = call.array(args.image);
  const out = call.array(result);
  for (let item = 0; item < itemsOf(args.flow); item++) {
    const { xs, ys } = tapsOfItem(call, args, item);
    for (let channel = 0; channel < channels; channel++) {
      const plane = (item * channels + channel) * pixels;
      for (let pixel = 0; pixel < pixels; pixel++) {
        let sum = 0;
        for (let j = 2 * pixel; j < 2 * pixel + 2; j++) {
          for (let i = 2 * pixel; i < 2 * pixel + 2; i++) {
            sum += xs.weight[i] * ys.weight[j] * image[plane + ys.index[j] * width + xs.index[i]];
          }
        }
        out[plane + pixel] = sum;
      }
    }
  }
}

export function warpBackwardCpu(
  call: Call,
  args: Warp,
  upstream: Tensor<StorageType>,
  grads: Partial<WarpGradients>,
): void {
  const [, channels, height, width] = args.image.shape;
  const pixels = height * width;
  const image = call.array(args.image);
  const gradOut = call.array(upstream);

  for (let item = 0; item < itemsOf(args.flow); item++) {
    const { xs, ys } = tapsOfItem(call, args, item);
    const gradFlow = new Float64Array(2 * pixels);
    for (let channel = 0; channel < channels; channel++) {
      const plane = (item * channels + channel) * pixels;
      const gradPlane = new Float64Array(pixels);
      for (let pixel = 0; pixel < pixels; pixel++) {
        const g = gradOut[plane + pixel];
        for (let j = 2 * pixel; j < 2 * pixel + 2; j++) {
          for (let i = 2 * pixel; i < 2 * pixel + 2; i++) {
            const tap = ys.index[j] * width + xs.index[i];
            const weight = xs.weight[i] * ys.weight[j];
            // A tap that is left out has index 0, where an infinite gradient must not leave NaN.
            if (weight !== 0) gradPlane[tap] += weight * g;
            gradFlow[pixel] += xs.slope[i] * ys.weight[j] * g * image[plane + tap];
            gradFlow[pixels + pixel] += xs.weight[i] * ys.slope[j] * g * image[plane + tap];
          }
        }
      }
      if (grads.gradImage) call.array(grads.gradImage).set(gradPlane, plane);
    }
    if (grads.gradFlow) call.array(grads.gradFlow).set(gradFlow, 2 * item * pixels);
  }
}
