import type { Quality } from '@ops/interp-warp';
import { retime } from '@ops/jobs/frames/retime';
import { InvalidArgumentError } from 'commander';
import { declareQuality } from '../inputs/clip.js';
import type { Job } from '../job.js';
import { withDraft } from '../shell/draft.js';
import { statOf } from '../shell/files.js';
import { oneNumber } from '../shell/numbers.js';
import type { Session } from '../shell/session.js';
import { timed } from '../shell/timing.js';
import { decode } from '../video/decode.js';
import { type Container, containerOf, encode } from '../video/encode.js';
import { parseRate, probe, type Rate, type Video } from '../video/probe.js';

interface Flags {
  factor?: number;
  fps?: Rate;
  quality?: Quality;
  crf: number;
  overwrite?: boolean;
  ignoreErrors?: boolean;
}

const slowness = oneNumber('from 1 to 1000', (factor) => factor >= 1 && factor <= 1000);
const rateFactor = oneNumber('from 0 to 51', (crf) => Number.isInteger(crf) && crf >= 0 && crf <= 51);

function frameRate(text: string): Rate {
  const rate = parseRate(text);
  if (/^[\d.]+(\/\d+)?$/.test(text) && rate.perSecond >= 1 && rate.perSecond <= 1000) return rate;
  throw new InvalidArgumentError('It must be from 1 to 1000, such as 60 or 60000/1001.');
}

const shown = ({ perSecond }: Rate): string => `${Number(perSecond.toFixed(3))} fps`;

function describe(video: Video, container: Container, session: Session): void {
  const { path, width, height, rate, sound, pixelFormat } = video;
  session.say('clip', `${width}x${height} at ${shown(rate)}, with${sound.length > 0 ? '' : 'out'} sound`, {
    width,
    height,
  });
  if (/[lb]e$/.test(pixelFormat)) session.warn(`${path} has over 8 bits a channel, but the result has 8`);
  if (sound.length > 0 && !container.copies) session.warn('a .y4m file holds no sound, so it is left out');
}

export const slowmo: Job<Flags> = {
  name: 'slowmo',
  package: '@ops/interp-warp',
  summary: 'slow a clip down, or raise its frame rate',
  usage: 'in.mp4 out.mp4',
  example: 'in.mp4 out.mp4 --factor 4',

  declare: (command) =>
    declareQuality(command)
      .argument('[files...]', 'any clip that your ffmpeg reads, and the file to write')
      .option('--factor <times>', 'how many times slower; by default 2, or 1 with --fps', slowness)
      .option('--fps <rate>', "the result's frame rate; by default the clip's", frameRate)
      .option(
        '--crf <number>',
        "the encoder's constant rate factor: lower is better, and 0 lossless",
        rateFactor,
        14,
      )
      .option('--overwrite', 'replace the file if it exists')
      .option('--ignore-errors', 'use what can be decoded of a damaged clip'),

  async run(files, { fps, factor = fps ? 1 : 2, quality, crf, overwrite = false, ignoreErrors }, session) {
    if (files.length !== 2)
      throw new Error('give a clip and the file to write, as in `ops slowmo in.mp4 out.mp4`');
    const [source, path] = files;
    const container = containerOf(path);
    // The clip is opened more than once, which a pipe would not survive.
    if (!statOf(source)?.isFile())
      throw new Error(`cannot read ${source}: there is no plain file of that name`);
    const onDamage = (errors: string): void => session.warn(`${source} is damaged: ${errors}`);

    await withDraft({ path, source, overwrite }, async (draft, signal) => {
      const video = await probe(source, signal);
      describe(video, container, session);
      const device = await session.open({ saves: false });
      const rate = fps ?? video.rate;
      const encoder = encode(video, { path, draft, container, rate, factor, crf }, signal);
      const length = (video.duration ?? Infinity) * video.rate.perSecond;

      const [{ read, written }, ms] = await timed(() =>
        session.withProgress('frames', async (show) => {
          const counts = await retime(device, decode(video, signal, ignoreErrors ? onDamage : undefined), {
            step: video.rate.perSecond / (rate.perSecond * factor),
            quality,
            write: encoder.write,
            onProgress: (count, time) => show(time / length, `${count} written`),
          });
          await encoder.finish();
          return counts;
        }),
      );

      const duration = written / rate.perSecond;
      session.say('result', `${written} frames from ${read}: ${duration.toFixed(2)} s at ${shown(rate)}`, {
        framesRead: read,
        frames: written,
        fps: rate.perSecond,
        duration,
      });
      session.time(ms, 'with decoding and encoding');
    });
    session.say('file', path, { files: [path] });
  },
};
