import type { Device } from '@ops/core';
import { estimateFlow, interpolateFrame, type Quality } from '@ops/interp-warp';
import { disposeResult } from '@ops/testing';
import { loadFlow, loadFrames, type Scene } from './scenes.js';

export interface Score {
  /** Of the middle frame in dB, over RGB rounded to 8 bits: ours, and that of a plain blend. */
  psnr: number;
  blendPsnr: number;
  /** The mean end-point error in pixels, where the true flow is known. */
  error?: number;
}

export const meanOf = (values: readonly number[]): number =>
  values.reduce((a, b) => a + b, 0) / values.length;

function psnrOf(frame: Float32Array, truth: Float32Array): number {
  const [ours, expected] = [frame, truth].map(
    (values) => new Uint8ClampedArray(values.map((value) => 255 * value)),
  );
  return 10 * Math.log10(255 ** 2 / meanOf(Array.from(ours, (byte, i) => (byte - expected[i]) ** 2)));
}

function endPointError(flow: Float32Array, truth: ArrayLike<number>): number {
  const pixels = flow.length / 2;
  const errors: number[] = [];
  for (let u = 0, v = pixels; u < pixels; u++, v++) {
    // Middlebury marks an unknown vector with a component beyond 1e9.
    if (Math.hypot(truth[u], truth[v]) < 1e9) errors.push(Math.hypot(flow[u] - truth[u], flow[v] - truth[v]));
  }
  return meanOf(errors);
}

export async function score(device: Device, scene: Scene, quality: Quality): Promise<Score> {
  const [frame0, middle, frame1] = loadFrames(device, scene);
  const trueFlow = loadFlow(scene);
  const tensors = [frame0, middle, frame1, interpolateFrame({ frame0, frame1 }, { quality })];
  if (trueFlow) tensors.push(estimateFlow({ frame0, frame1 }, { quality }));
  const [first, truth, last, ours, flow] = await Promise.all(tensors.map((tensor) => tensor.read()));
  disposeResult(tensors);
  return {
    psnr: psnrOf(ours, truth),
    blendPsnr: psnrOf(
      first.map((value, i) => (value + last[i]) / 2),
      truth,
    ),
    error: trueFlow && endPointError(flow, trueFlow.data),
  };
}
