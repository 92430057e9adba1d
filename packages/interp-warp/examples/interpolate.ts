// Makes the frame between two frames of a video, from the optical flow between them.
import { createDevice } from '@ops/core';
import { fromPixels, interpolateFrame, toPixels } from '@ops/interp-warp';
import { Command } from 'commander';
import { reportCheck, runJob } from '../../../tools/demo/src/job/index.js';
import { colourFlow } from './frames/colour-flow.js';
import { loadClip, readPng, writePng } from './frames/files.js';
import { psnr } from './frames/psnr.js';

async function interpolate(
  files: string[],
  { t, truth, out }: { t: number; truth?: string; out: string },
): Promise<void> {
  const { frames, flow, frameAt } = loadClip(files);
  const trueFrame = truth ? readPng(truth, flow) : frameAt?.(t);

  const [gpu, cpu] = [await createDevice(), await createDevice({ backend: 'cpu' })];
  const [onGpu, onCpu] = [gpu, cpu].map((device) => ({
    frame0: fromPixels(device, frames[0]),
    frame1: fromPixels(device, frames[1]),
    flow: device.tensor(flow.data, flow.shape),
  }));
  const pixels = await toPixels(interpolateFrame(onGpu, { t })); // This first call compiles the shaders.
  const start = performance.now();
  const frame = await interpolateFrame(onGpu, { t }).read();
  const ms = performance.now() - start;

  // A last bit of the projected flow moves a sample by up to 1e-4 of a pixel, so the check is on the whole frame.
  const reference = await interpolateFrame(onCpu, { t }).read();
  const error = Math.sqrt(
    frame.reduce((sum, value, i) => sum + (value - reference[i]) ** 2, 0) / frame.length,
  );
  const quality = trueFrame ? `, ${psnr(frame, trueFrame)} dB against the true one` : '';
  console.log(`adapter  ${gpu.description}`);
  console.log(`result   ${pixels.width}x${pixels.height} frame at t = ${t}${quality}`);
  reportCheck(error <= 1e-5, `within ${error.toExponential(0)} of the CPU reference`);
  console.log(`time     ${ms.toFixed(2)} ms, with the read-back`);
  console.log(
    `pictures ${writePng(out, 'interpolate.png', pixels)}, ${writePng(out, 'flow.png', colourFlow(flow))}`,
  );
}

const program = new Command('interpolate')
  .usage('[options] [frame0.png frame1.png flow.flo]')
  .argument('[files...]', 'two frames, and the flow from the first to the second (.flo or .flo.gz)')
  .option('--t <time>', 'from 0 (the first frame) to 1 (the second)', Number, 0.5)
  .option('--truth <frame.png>', 'the real frame at that time, to measure the result against')
  .option('--out <folder>', 'where to write the frame and a picture of the flow', 'out')
  .action(interpolate);
await runJob(program);
