import type { FloatType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { itemsOf, landingsOf } from '../landings.js';
import { EPSILON } from './mode.js';
import type { Splat, SplatGradients } from './types.js';

/** A tap has a bilinear weight, and that weight's derivatives by x and by y. */
type Visit = (source: number, target: number, weight: number, byX: number, byY: number) => void;

/** What the channels of one batch item share. */
interface Item {
  /** Visits every tap that is inside the image, those of weight 0 included. */
  forEachTap(visit: Visit): void;
  /** The weight that the mode gives each source. */
  strength: Float64Array;
  /** What each pixel's sum is divided by. */
  divisor: Float64Array;
}

function strengthsOf(call: Call, { flow, importance, mode }: Splat, item: number): Float64Array {
  const pixels = flow.shape[2] * flow.shape[3];
  if (!importance) return new Float64Array(pixels).fill(1);
  const given = call.array(importance).subarray(item * pixels, (item + 1) * pixels);
  // In the tensor's own type, so that the exponential overflows where a GPU's does.
  return Float64Array.from(mode === 'soft' ? given.map(Math.exp) : given);
}

function itemAt(call: Call, args: Splat, item: number): Item {
  const [, , height, width] = args.flow.shape;
  const { x, y } = landingsOf(call, args.flow, item);
  function forEachTap(visit: Visit): void {
    for (let source = 0; source < height * width; source++) {
      const left = Math.floor(x[source]);
      const top = Math.floor(y[source]);
      for (let j = 0; j < 2; j++) {
        for (let i = 0; i < 2; i++) {
          if (!(left + i >= 0 && left + i < width && top + j >= 0 && top + j < height)) continue;
          const across = i ? x[source] - left : left + 1 - x[source];
          const down = j ? y[source] - top : top + 1 - y[source];
          const target = (top + j) * width + left + i;
          visit(source, target, across * down, (2 * i - 1) * down, across * (2 * j - 1));
        }
      }
    }
  }

  const strength = strengthsOf(call, args, item);
  const divisor = new Float64Array(height * width).fill(args.mode === 'sum' ? 1 : EPSILON);
  if (args.mode !== 'sum') {
    forEachTap((source, target, weight) => {
      divisor[target] += weight * strength[source];
    });
  }
  return { forEachTap, strength, divisor };
}

function splatPlane({ forEachTap, strength, divisor }: Item, plane: ArrayLike<number>): Float64Array {
  const sums = new Float64Array(plane.length);
  forEachTap((source, target, weight) => {
    sums[target] += weight * strength[source] * plane[source];
  });
  return sums.map((sum, target) => sum / divisor[target]);
}

export function splatCpu(call: Call, args: Splat, out: Tensor<FloatType>): void {
  const [, channels, height, width] = args.image.shape;
  const pixels = height * width;
  for (let index = 0; index < itemsOf(args.flow); index++) {
    const item = itemAt(call, args, index);
    for (let channel = 0; channel < channels; channel++) {
      const at = (index * channels + channel) * pixels;
      call.array(out).set(splatPlane(item, call.array(args.image).subarray(at, at + pixels)), at);
    }
  }
}

export function splatBackwardCpu(
  call: Call,
  args: Splat,
  upstream: Tensor<FloatType>,
  grads: Partial<SplatGradients>,
): void {
  const [, channels, height, width] = args.image.shape;
  const pixels = height * width;
  const gradOut = call.array(upstream);

  for (let index = 0; index < itemsOf(args.flow); index++) {
    const item = itemAt(call, args, index);
    const { strength, divisor } = item;
    const gradFlow = new Float64Array(2 * pixels);
    const gradImportance = new Float64Array(pixels);
    for (let channel = 0; channel < channels; channel++) {
      const at = (index * channels + channel) * pixels;
      const plane = call.array(args.image).subarray(at, at + pixels);
      // More weight pulls a mean from where it is towards the source's value. To a sum it adds the whole value.
      const mean = args.mode === 'sum' ? new Float64Array(pixels) : splatPlane(item, plane);
      const gradPlane = new Float64Array(pixels);
      item.forEachTap((source, target, weight, byX, byY) => {
        const bySum = gradOut[at + target] / divisor[target];
        const byWeight = bySum * (plane[source] - mean[target]);
        gradPlane[source] += strength[source] * weight * bySum;
        gradFlow[source] += strength[source] * byX * byWeight;
        gradFlow[pixels + source] += strength[source] * byY * byWeight;
        gradImportance[source] += (args.mode === 'soft' ? strength[source] : 1) * weight * byWeight;
      });
      if (grads.gradImage) call.array(grads.gradImage).set(gradPlane, at);
    }
    if (grads.gradFlow) call.array(grads.gradFlow).set(gradFlow, 2 * index * pixels);
    if (grads.gradImportance) call.array(grads.gradImportance).set(gradImportance, index * pixels);
  }
}
