import type { Device, Tensor } from '@ops/core';
import {
  estimateFlow,
  type Flow,
  interpolateFrame,
  type Pixels,
  type Quality,
  toPixels,
} from '@ops/interp-warp';
import { colourFlow } from '@ops/jobs/frames/colour-flow';
import { psnr } from '@ops/jobs/frames/psnr';
import { norm } from '@ops/jobs/tensors';
import {
  declareQuality,
  FLOW_HELP,
  FRAMES_HELP,
  loadClip,
  loadPair,
  type Pair,
  readFrameLike,
  uploadPair,
} from '../inputs/clip.js';
import type { Job } from '../job.js';
import { pngOf } from '../plots/png.js';
import { oneNumber } from '../shell/numbers.js';
import type { Session } from '../shell/session.js';
import { timedWarm } from '../shell/timing.js';

interface Flags {
  t: number;
  truth?: string;
  quality?: Quality;
}

type Image = Tensor<'float32'>;

const time = oneNumber('from 0 to 1', (t) => t >= 0 && t <= 1);

/** Uploads the inputs, and returns the call that makes the frame. */
function frameMaker(device: Device, { frames, flow }: Pair, { t, quality }: Flags): () => Image {
  const pair = uploadPair(device, frames);
  if (!flow) return () => interpolateFrame(pair, { t, quality });
  const inputs = { ...pair, flow: device.tensor(flow.data, flow.shape) };
  return () => interpolateFrame(inputs, { t });
}

async function check(
  device: Device,
  pair: Pair,
  flags: Flags,
  planes: Float32Array,
  session: Session,
): Promise<void> {
  const referenceOn = (cpu: Device): Promise<Float32Array> => frameMaker(cpu, pair, flags)().read();
  if (pair.flow) {
    await session.checkAgainstCpu(device, async (cpu) => {
      // A last bit of the projected flow moves a sample by up to 1e-4 of a pixel, so the check is on the whole frame.
      const reference = await referenceOn(cpu);
      const error = norm(planes.map((value, i) => value - reference[i])) / Math.sqrt(planes.length);
      return [error <= 1e-5, `within ${error.toExponential(0)} of`];
    });
  }
  // The estimate's iterations amplify rounding, so the backends agree only in quality. On the CPU a user's large frames
  // would take far longer than the job itself.
  const trueFrame = pair.frameAt?.(flags.t);
  if (trueFrame) {
    await session.checkAgainstCpu(device, async (cpu) => {
      const [ours, reference] = [planes, await referenceOn(cpu)].map(
        (image) => 10 ** (-psnr(image, trueFrame) / 20),
      );
      return [
        ours <= 1.1 * reference + 1e-6,
        `an RMS error of ${ours.toFixed(4)}, and ${reference.toFixed(4)} with`,
      ];
    });
  }
}

/** Along a flow of 0, the frame between two is their plain blend. */
async function besideBlend(
  between: Image,
  { frames }: Pair,
  t: number,
  trueFrame?: Pixels,
): Promise<Uint8Array> {
  const { drawSideBySide } = await import('../plots/side-by-side.js');
  const { device, shape } = between;
  const blend = interpolateFrame(
    { ...uploadPair(device, frames), flow: device.zeros(shape.with(1, 2)) },
    { t },
  );
  const panelOf = async (name: string, image: Image): Promise<[string, Pixels]> => [
    trueFrame ? `${name}: ${psnr(await image.read(), trueFrame).toFixed(1)} dB` : name,
    await toPixels(image),
  ];
  return drawSideBySide([await panelOf('A plain blend', blend), await panelOf('interpolateFrame', between)]);
}

async function estimated(device: Device, { frames }: Pair, quality?: Quality): Promise<Flow> {
  const data = await estimateFlow(uploadPair(device, frames), { quality }).read();
  return { data, shape: [1, 2, frames[0].height, frames[0].width] };
}

export const interpolate: Job<Flags> = {
  name: 'interpolate',
  package: '@ops/interp-warp',
  summary: 'make the frame between two frames',
  usage: 'frame0.png frame1.png [flow.flo]',
  example: 'frame0.png frame1.jpg --t 0.25',
  writes: 'the frame, and pictures of it beside a blend and of the flow',

  declare: (command) =>
    declareQuality(command)
      .argument('[files...]', `${FRAMES_HELP}, and if you have it, ${FLOW_HELP}`)
      .option('--t <time>', 'from 0 (the first frame) to 1 (the second)', time, 0.5)
      .option('--truth <frame.png>', 'the real frame at that time, to measure the result against'),

  async run(files, flags, session) {
    const { t, truth, quality } = flags;
    if (files.length === 1 || files.length > 3)
      throw new Error('give two frames and perhaps their flow, or no files');
    if (files.length === 3 && quality)
      throw new Error('--quality is for finding the flow, but a flow is given');
    const pair: Pair = await (files.length === 3 ? loadClip : loadPair)(files, session);
    const trueFrame = truth ? await readFrameLike(session.file(truth), pair.frames[0]) : pair.frameAt?.(t);

    const device = await session.open();
    const makeFrame = frameMaker(device, pair, flags);
    const [[between, planes], ms] = await timedWarm(device, async (): Promise<[Image, Float32Array]> => {
      const frame = makeFrame();
      return [frame, await frame.read()];
    });

    const { width, height } = pair.frames[0];
    const decibels = trueFrame && psnr(planes, trueFrame);
    const score = decibels === undefined ? '' : `, ${decibels.toFixed(3)} dB against the true one`;
    session.say('result', `${width}x${height} frame at t = ${t}${score}`, {
      width,
      height,
      t,
      psnr: decibels,
    });
    await check(device, pair, flags, planes, session);
    session.time(ms, 'with the read-back');
    session.save('pictures', {
      ...(!pair.flow && { 'interpolate-and-blend.png': await besideBlend(between, pair, t, trueFrame) }),
      'interpolate.png': pngOf(await toPixels(between)),
      'flow.png': pngOf(colourFlow(pair.flow ?? (await estimated(device, pair, quality)))),
    });
  },
};
