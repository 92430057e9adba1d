import type { FloatType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { itemsOf, landingsOf } from '../landings.js';
import type { AdaptiveWarpGradients, AdaptiveWarpInputs } from './types.js';

/** In the windows of one batch item, tap t = 4 j + i of pixel p is entry 16 p + t. */
interface Windows {
  isLive: Uint8Array;
  taps: Int32Array;
  /** These are the two factors of the bilinear weight of a tap's quadrant. */
  across(pixel: number, tap: number): number;
  down(pixel: number, tap: number): number;
  /** Each is across · down · the filter's coefficient. */
  weights: Float64Array;
}

const isRight = (tap: number): boolean => tap % 4 >= 2;
const isBelow = (tap: number): boolean => tap >= 8;

function windowsOf(call: Call, args: AdaptiveWarpInputs, item: number): Windows {
  const [, , height, width] = args.flow.shape;
  const pixels = height * width;
  const filter = call.array(args.filter).subarray(16 * item * pixels);
  const { u, v, x, y, within } = landingsOf(call, args.flow, item);
  const clamp = (index: number, length: number): number => Math.min(Math.max(index, 0), length - 1);
  const across = (pixel: number, tap: number): number => (isRight(tap) ? x[pixel] % 1 : 1 - (x[pixel] % 1));
  const down = (pixel: number, tap: number): number => (isBelow(tap) ? y[pixel] % 1 : 1 - (y[pixel] % 1));

  const isLive = new Uint8Array(pixels);
  const taps = new Int32Array(16 * pixels);
  const weights = new Float64Array(16 * pixels);
  for (let pixel = 0; pixel < pixels; pixel++) {
    if (!(within(pixel) && Math.abs(u[pixel]) < width / 2 && Math.abs(v[pixel]) < height / 2)) continue;
    isLive[pixel] = 1;
    for (let tap = 0; tap < 16; tap++) {
      const line = clamp(Math.floor(y[pixel]) - 1 + (tap >> 2), height);
      taps[16 * pixel + tap] = line * width + clamp(Math.floor(x[pixel]) - 1 + (tap % 4), width);
      weights[16 * pixel + tap] = across(pixel, tap) * down(pixel, tap) * filter[tap * pixels + pixel];
    }
  }
  return { isLive, taps, across, down, weights };
}

export function adaptiveWarpCpu(call: Call, args: AdaptiveWarpInputs, result: Tensor<FloatType>): void {
  const [, channels, height, width] = args.image.shape;
  const pixels = height * width;
  const image = call.array(args.image);
  const out = call.array(result);
  for (let item = 0; item < itemsOf(args.flow); item++) {
    const { isLive, taps, weights } = windowsOf(call, args, item);
    for (let channel = 0; channel < channels; channel++) {
      const plane = (item * channels + channel) * pixels;
      for (let pixel = 0; pixel < pixels; pixel++) {
        let sum = 0;
        for (let at = 16 * pixel; at < 16 * pixel + 16; at++) sum += weights[at] * image[plane + taps[at]];
        out[plane + pixel] = isLive[pixel] ? sum : image[plane + pixel];
      }
    }
  }
}

export function adaptiveWarpBackwardCpu(
  call: Call,
  args: AdaptiveWarpInputs,
  upstream: Tensor<FloatType>,
  grads: Partial<AdaptiveWarpGradients>,
): void {
  const [, channels, height, width] = args.image.shape;
  const pixels = height * width;
  const [image, filter, gradOut] = [args.image, args.filter, upstream].map((tensor) => call.array(tensor));

  for (let item = 0; item < itemsOf(args.flow); item++) {
    const { isLive, taps, across, down, weights } = windowsOf(call, args, item);
    const dots = new Float64Array(16 * pixels);
    for (let channel = 0; channel < channels; channel++) {
      const plane = (item * channels + channel) * pixels;
      const gradPlane = new Float64Array(pixels);
      for (let pixel = 0; pixel < pixels; pixel++) {
        const g = gradOut[plane + pixel];
        if (!isLive[pixel]) {
          gradPlane[pixel] += g;
          continue;
        }
        for (let at = 16 * pixel; at < 16 * pixel + 16; at++) {
          gradPlane[taps[at]] += weights[at] * g;
          dots[at] += g * image[plane + taps[at]];
        }
      }
      if (grads.gradImage) call.array(grads.gradImage).set(gradPlane, plane);
    }

    const gradFlow = new Float64Array(2 * pixels);
    const gradFilter = new Float64Array(16 * pixels);
    for (let pixel = 0; pixel < pixels; pixel++) {
      for (let tap = 0; tap < 16 && isLive[pixel]; tap++) {
        const dot = dots[16 * pixel + tap];
        const term = filter[(16 * item + tap) * pixels + pixel] * dot;
        gradFilter[tap * pixels + pixel] = across(pixel, tap) * down(pixel, tap) * dot;
        gradFlow[pixel] += (isRight(tap) ? term : -term) * down(pixel, tap);
        gradFlow[pixels + pixel] += (isBelow(tap) ? term : -term) * across(pixel, tap);
      }
    }
    if (grads.gradFlow) call.array(grads.gradFlow).set(gradFlow, 2 * item * pixels);
    if (grads.gradFilter) call.array(grads.gradFilter).set(gradFilter, 16 * item * pixels);
  }
}
