// Makes the frame between two frames of a video, from the optical flow between them.
import { createDevice } from '@ops/core';
import { type Flow, fromPixels, interpolateFrame, type Pixels, toPixels } from '@ops/interp-warp';
import { Command } from 'commander';
import { loadClip, psnr, readPng, writePng } from './files.js';

/** Hue is direction (red to the right), and saturation is speed. Unknown vectors are black. */
function colourFlow({ data: motion, shape: [, , height, width] }: Flow): Pixels {
  const pixels = height * width;
  const speeds = motion.subarray(0, pixels).map((u, pixel) => Math.hypot(u, motion[pixels + pixel]));
  const fastest = speeds.reduce((most, speed) => (speed <= 1e9 ? Math.max(most, speed) : most), 1e-9);
  const data = new Uint8ClampedArray(4 * pixels).map((_, i) => {
    const [pixel, channel] = [i >> 2, i % 4];
    if (channel === 3 || !(speeds[pixel] <= 1e9)) return channel === 3 ? 255 : 0;
    const angle = Math.atan2(motion[pixels + pixel], motion[pixel]) - (2 * Math.PI * channel) / 3;
    return 255 * (1 - (speeds[pixel] / fastest) * Math.min(1, Math.max(0, 0.5 - Math.cos(angle))));
  });
  return { data, width, height };
}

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
  console.log(
    `check    ${error <= 1e-5 ? 'passed' : 'FAILED'}: within ${error.toExponential(0)} of the CPU reference`,
  );
  console.log(`time     ${ms.toFixed(2)} ms, with the read-back`);
  console.log(
    `pictures ${writePng(out, 'interpolate.png', pixels)}, ${writePng(out, 'flow.png', colourFlow(flow))}`,
  );
  if (!(error <= 1e-5)) process.exitCode = 1;
}

const program = new Command('interpolate')
  .usage('[options] [frame0.png frame1.png flow.flo]')
  .argument('[files...]', 'two frames, and the flow from the first to the second (.flo or .flo.gz)')
  .option('--t <time>', 'from 0 (the first frame) to 1 (the second)', Number, 0.5)
  .option('--truth <frame.png>', 'the real frame at that time, to measure the result against')
  .option('--out <folder>', 'where to write the frame and a picture of the flow', 'out')
  .action(interpolate);
await program.parseAsync().catch((error: Error) => program.error(`error: ${error.message}`));
