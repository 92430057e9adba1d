// Rebuilds a video frame from the next one and the optical flow between them.
import { createDevice } from '@ops/core';
import { fromPixels, toPixels, warp } from '@ops/interp-warp';
import { Command } from 'commander';
import { reportCheck, runJob } from '../../../tools/demo/src/job/index.js';
import { loadClip, writePng } from './frames/files.js';
import { psnr } from './frames/psnr.js';

async function rebuild(files: string[], { out }: { out: string }): Promise<void> {
  const { frames, flow } = loadClip(files);
  const [, , height, width] = flow.shape;

  const [gpu, cpu] = [await createDevice(), await createDevice({ backend: 'cpu' })];
  const [onGpu, onCpu] = [gpu, cpu].map((device) => ({
    image: fromPixels(device, frames[1]),
    flow: device.tensor(flow.data, flow.shape),
  }));
  const picture = writePng(out, 'warp.png', await toPixels(warp(onGpu))); // This first call compiles the shader.
  const start = performance.now();
  const rebuilt = await warp(onGpu).read();
  const ms = performance.now() - start;

  const reference = await warp(onCpu).read();
  const gap = rebuilt.reduce((most, value, i) => Math.max(most, Math.abs(value - reference[i])), 0);
  const staysInside = (pixel: number): boolean => {
    const x = Math.fround((pixel % width) + flow.data[pixel]);
    const y = Math.fround(Math.floor(pixel / width) + flow.data[height * width + pixel]);
    return x >= 0 && x <= width - 1 && y >= 0 && y <= height - 1;
  };
  const [after, before] = [rebuilt, await onCpu.image.read()].map((planes) =>
    psnr(planes, frames[0], staysInside),
  );
  console.log(`adapter  ${gpu.description}`);
  console.log(`result   ${width}x${height} frame rebuilt to ${after} dB (without warping: ${before} dB)`);
  reportCheck(gap <= 1e-5, `within ${gap.toExponential(0)} of the CPU reference`);
  console.log(`time     ${ms.toFixed(2)} ms, with the read-back`);
  console.log(`picture  ${picture}`);
}

const program = new Command('warp')
  .usage('[options] [frame0.png frame1.png flow.flo]')
  .argument('[files...]', 'two frames, and the flow from the first to the second (.flo or .flo.gz)')
  .option('--out <folder>', 'where to write the rebuilt frame', 'out')
  .action(rebuild);
await runJob(program);
