import type { Device } from '@ops/core';
import { drawImage, fromPixels, type InterpolateInputs, interpolateFrame } from '@ops/interp-warp';
import type { Clip } from './types.js';

export function upload(device: Device, { frames, flow }: Clip): InterpolateInputs<'float32'> {
  const [frame0, frame1] = frames.map((bitmap) => fromPixels(device, bitmap));
  return { frame0, frame1, flow: device.tensor(flow.data, flow.shape) };
}

export function drawBetween(inputs: InterpolateInputs<'float32'>, t: number, canvas: OffscreenCanvas): void {
  const frame = interpolateFrame(inputs, { t });
  drawImage(frame, canvas); // On WebGPU this needs no read-back.
  frame.dispose();
}
