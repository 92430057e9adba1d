import type { FloatType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { Image, RGB } from './image.js';

/** One batch item of frames [B, C, H, W]. Grey becomes three equal channels. */
export function readFrame(call: Call, frames: Tensor<FloatType>, item: number): Image {
  const [, channels, height, width] = frames.shape;
  const values = call.array(frames);
  return Image.of({ width, height }, 3, (x, y) =>
    RGB.map((channel) => values[((item * channels + (channel % channels)) * height + y) * width + x]),
  );
}

/** Stores an image's first C channels as one batch item of `out` [B, C, H, W]. */
export function writePlanes(call: Call, out: Tensor<FloatType>, item: number, image: Image): void {
  const [, channels, height, width] = out.shape;
  const values = call.array(out);
  image.eachPixel((x, y) => {
    for (let channel = 0; channel < channels; channel++) {
      values[((item * channels + channel) * height + y) * width + x] = image.at(x, y, channel);
    }
  });
}

/** A view of one batch item of a tensor [B, h, w, …], whose further axes are the channels. */
export function viewItem(call: Call, tensor: Tensor, item: number): Image {
  const [batch, height, width] = tensor.shape;
  const length = tensor.size / batch;
  const values = call.array(tensor as Tensor<FloatType>).subarray(item * length, (item + 1) * length);
  return new Image({ width, height }, length / (width * height), values);
}
