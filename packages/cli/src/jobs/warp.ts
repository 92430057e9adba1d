import type { Device, Tensor } from '@ops/core';
import { fromPixels, toPixels, type WarpInputs, warp as warpImage } from '@ops/interp-warp';
import { psnr } from '@ops/jobs/frames/psnr';
import { FLOW_HELP, FRAMES_HELP, loadClip } from '../inputs/clip.js';
import type { Job } from '../job.js';
import { pngOf } from '../plots/png.js';
import { timedWarm } from '../shell/timing.js';

export const warp: Job = {
  name: 'warp',
  package: '@ops/interp-warp',
  summary: 'rebuild a frame from the next and their flow',
  usage: 'frame0.png frame1.png flow.flo',
  example: 'frame0.jpg frame1.jpg flow.flo',
  writes: 'the rebuilt frame',
  declare: (command) => command.argument('[files...]', `${FRAMES_HELP}, and ${FLOW_HELP}`),

  async run(files, _, session) {
    const { frames, flow } = await loadClip(files, session);
    const [, , height, width] = flow.shape;
    const upload = (device: Device): WarpInputs<'float32'> => ({
      image: fromPixels(device, frames[1]),
      flow: device.tensor(flow.data, flow.shape),
    });

    const device = await session.open();
    const inputs = upload(device);
    const [[rebuilt, planes], ms] = await timedWarm(
      device,
      async (): Promise<[Tensor<'float32'>, Float32Array]> => {
        const frame = warpImage(inputs);
        return [frame, await frame.read()];
      },
    );

    const staysInside = (pixel: number): boolean => {
      const x = Math.fround((pixel % width) + flow.data[pixel]);
      const y = Math.fround(Math.floor(pixel / width) + flow.data[height * width + pixel]);
      return x >= 0 && x <= width - 1 && y >= 0 && y <= height - 1;
    };
    const [after, before] = [planes, await inputs.image.read()].map((image) =>
      psnr(image, frames[0], staysInside),
    );
    if (Number.isNaN(after))
      session.warn(`no vector of ${files[2]} points into the frame, so there is no PSNR`);
    session.say(
      'result',
      `${width}x${height} frame rebuilt to ${after.toFixed(3)} dB (without warping: ${before.toFixed(3)} dB)`,
      { width, height, psnr: after, psnrWithoutWarping: before },
    );
    await session.checkAgainstCpu(device, async (cpu) => {
      const reference = await warpImage(upload(cpu)).read();
      const gap = planes.reduce((most, value, i) => Math.max(most, Math.abs(value - reference[i])), 0);
      return [gap <= 1e-5, `within ${gap.toExponential(0)} of`];
    });
    session.time(ms, 'with the read-back');
    session.save('picture', { 'warp.png': pngOf(await toPixels(rebuilt)) });
  },
};
