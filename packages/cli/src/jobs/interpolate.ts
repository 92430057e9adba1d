import type { Device, Tensor } from '@ops/core';
import { fromPixels, type InterpolateInputs, interpolateFrame, toPixels } from '@ops/interp-warp';
import { colourFlow } from '@ops/jobs/frames/colour-flow';
import { psnr } from '@ops/jobs/frames/psnr';
import { norm } from '@ops/jobs/tensors';
import { CLIP_USAGE, declareClip, loadClip, readFrame } from '../inputs/clip.js';
import type { Job } from '../job.js';
import { pngOf } from '../plots/png.js';
import { oneNumber } from '../shell/numbers.js';
import { timedWarm } from '../shell/timing.js';

const time = oneNumber('from 0 to 1', (t) => t >= 0 && t <= 1);

export const interpolate: Job<{ t: number; truth?: string }> = {
  name: 'interpolate',
  package: '@ops/interp-warp',
  summary: 'make the frame between two frames',
  usage: CLIP_USAGE,
  example: 'frame0.png frame1.png flow.flo --t 0.25',
  writes: 'the frame and a picture of the flow',

  declare: (command) =>
    declareClip(command)
      .option('--t <time>', 'from 0 (the first frame) to 1 (the second)', time, 0.5)
      .option('--truth <frame.png>', 'the real frame at that time, to measure the result against'),

  async run(files, { t, truth }, session) {
    const { frames, flow, frameAt } = await loadClip(files, session);
    const trueFrame = truth ? await readFrame(session.file(truth), flow) : frameAt?.(t);
    const upload = (device: Device): InterpolateInputs<'float32'> => ({
      frame0: fromPixels(device, frames[0]),
      frame1: fromPixels(device, frames[1]),
      flow: device.tensor(flow.data, flow.shape),
    });

    const device = await session.open();
    const inputs = upload(device);
    const [[between, planes], ms] = await timedWarm(
      device,
      async (): Promise<[Tensor<'float32'>, Float32Array]> => {
        const frame = interpolateFrame(inputs, { t });
        return [frame, await frame.read()];
      },
    );

    const { width, height } = frames[0];
    const decibels = trueFrame && psnr(planes, trueFrame);
    const quality = decibels === undefined ? '' : `, ${decibels.toFixed(3)} dB against the true one`;
    session.say('result', `${width}x${height} frame at t = ${t}${quality}`, {
      width,
      height,
      t,
      psnr: decibels,
    });
    await session.checkAgainstCpu(device, async (cpu) => {
      // A last bit of the projected flow moves a sample by up to 1e-4 of a pixel, so the check is on the whole frame.
      const reference = await interpolateFrame(upload(cpu), { t }).read();
      const error = norm(planes.map((value, i) => value - reference[i])) / Math.sqrt(planes.length);
      return [error <= 1e-5, `within ${error.toExponential(0)} of`];
    });
    session.time(ms, 'with the read-back');
    session.save('pictures', {
      'interpolate.png': pngOf(await toPixels(between)),
      'flow.png': pngOf(colourFlow(flow)),
    });
  },
};
