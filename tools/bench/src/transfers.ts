import type { Device } from '@ops/core';
import { fromPixels, interpolateFrame, toPixels } from '@ops/interp-warp';
import { median } from './timing.js';

const RUNS = 7;
const FRAMES = 24;
/** The frames that are on their way at once, when they overlap. */
const DEPTH = 3;

export interface TransferSizes {
  readMiB: number;
  width: number;
  height: number;
}

/** The median time of one of the `count` steps that `run` takes, after a run that warms up. */
async function stepMs(run: () => Promise<unknown>, count = 1): Promise<number> {
  const times: number[] = [];
  for (let i = 0; i <= RUNS; i++) {
    const start = performance.now();
    await run();
    times.push((performance.now() - start) / count);
  }
  return median(times.slice(1));
}

async function timeReads(device: Device, { readMiB }: TransferSizes): Promise<Record<string, number>> {
  const into = new Float32Array(readMiB * 2 ** 18);
  using tensor = device.zeros([into.length]);
  return {
    [`${readMiB} MiB, read()`]: await stepMs(() => tensor.read()),
    [`${readMiB} MiB, read({ into })`]: await stepMs(() => tensor.read({ into })),
  };
}

/** Each new frame is uploaded, and the frame between it and the one before is read back. */
async function timeFrames(device: Device, { width, height }: TransferSizes): Promise<Record<string, number>> {
  const pixels = { data: new Uint8Array(4 * width * height).map((_, i) => i % 251), width, height };
  const arrays = Array.from({ length: DEPTH }, () => new Uint8ClampedArray(pixels.data.length));
  using flow = device.tensor(new Float32Array(2 * width * height).fill(1.5), [1, 2, height, width]);
  const clip = async (depth: number, reuses: boolean): Promise<void> => {
    const pending: Promise<unknown>[] = [];
    let frame0 = fromPixels(device, pixels);
    for (let i = 0; i < FRAMES; i++) {
      const frame1 = fromPixels(device, pixels);
      using between = interpolateFrame({ frame0, frame1, flow });
      frame0.dispose();
      frame0 = frame1;
      if (
        pending.push(reuses ? toPixels(between, { into: arrays[i % DEPTH] }) : toPixels(between)) === depth
      ) {
        await pending.shift();
      }
    }
    frame0.dispose();
    await Promise.all(pending);
  };
  const frame = `${width}×${height} frame`;
  return {
    [frame]: await stepMs(() => clip(1, false), FRAMES),
    [`${frame}, into`]: await stepMs(() => clip(1, true), FRAMES),
    [`${frame}, ${DEPTH} at once`]: await stepMs(() => clip(DEPTH, false), FRAMES),
    [`${frame}, into, ${DEPTH} at once`]: await stepMs(() => clip(DEPTH, true), FRAMES),
  };
}

/** Milliseconds for the work that moves data between the host and the GPU, by name. */
export async function timeTransfers(device: Device, sizes: TransferSizes): Promise<Record<string, number>> {
  return { ...(await timeReads(device, sizes)), ...(await timeFrames(device, sizes)) };
}
