import { setImmediate } from 'node:timers/promises';
import { extensionOf } from '@ops/jobs/files';
import { EXACT_SCALING, inputOf, launch, urlOf } from './ffmpeg.js';
import { isRgb, type Rate, type Video } from './probe.js';

export interface Container {
  format: string;
  /** The codecs of sound that it takes as they are. Without this, it holds no sound. */
  copies?: RegExp;
}

const MP4_SOUND = /^(aac|mp3|e?ac3|alac)$/;
const CONTAINERS = new Map<string, Container>([
  ['mp4', { format: 'mp4', copies: MP4_SOUND }],
  ['m4v', { format: 'mp4', copies: MP4_SOUND }],
  ['mov', { format: 'mov', copies: /^(aac|mp3|e?ac3|alac|pcm_s(16|24)[lb]e)$/ }],
  ['mkv', { format: 'matroska', copies: /^(aac|mp3|e?ac3|alac|flac|opus|vorbis|pcm_s(16|24)le)$/ }],
  ['webm', { format: 'webm', copies: /^(opus|vorbis)$/ }],
  ['avi', { format: 'avi', copies: /^(mp3|ac3|pcm_s16le)$/ }],
  ['y4m', { format: 'yuv4mpegpipe' }],
]);

export function containerOf(name: string): Container {
  const container = name.toLowerCase().endsWith('.gz') ? undefined : CONTAINERS.get(extensionOf({ name }));
  if (container) return container;
  throw new Error(`cannot write ${name}: its name must end in .${[...CONTAINERS.keys()].join(', .')}`);
}

export interface Encoding {
  /** The name for messages, and the file that is written. */
  path: string;
  draft: string;
  container: Container;
  rate: Rate;
  /** How many times longer than the source it lasts. */
  factor: number;
  crf: number;
}

export interface Encoder {
  /** Resolves once the bytes may be reused. */
  write(rgba: Uint8Array): Promise<void>;
  finish(): Promise<void>;
}

/** Colour at half resolution plays everywhere, but H.264 has it only for even sizes. */
export const hasFullChroma = ({ width, height, pixelFormat }: Video): boolean =>
  width % 2 > 0 || height % 2 > 0 || pixelFormat.includes('444') || isRgb(pixelFormat);

/**
 * Widens 16-bit video levels to the full range, rounded to 8 bits so that nothing is left to dither. The scale filter's
 * own full range would do in ffmpeg 5.1, but in 9 its chroma is half a level low.
 */
const WIDEN_CHROMA = '256*round((val/256-128)*255/224+128)';
const WIDEN = `lutyuv=y=256*round((val/256-16)*255/219):u=${WIDEN_CHROMA}:v=${WIDEN_CHROMA}`;

function pictureOptions(video: Video, { crf }: Encoding): string[] {
  const tags = Object.entries({ ...video.colourTags, range: 'tv' });
  const format = hasFullChroma(video) ? 'yuv444p' : 'yuv420p';
  const filters = [
    `scale=out_color_matrix=${video.matrix}:out_range=tv:${EXACT_SCALING}`,
    ...(video.hasHeadroom ? [`format=${format}16`, WIDEN] : []),
    `format=${format}`,
    `setparams=${tags.map((tag) => tag.join('=')).join(':')}`,
    `setsar=${video.pixelAspect}:max=65535`,
  ];
  // An encoder that has no constant rate factor, such as AVI's, takes the quantiser.
  return ['-map', '0', '-vf', filters.join(), '-fps_mode', 'passthrough', '-crf', `${crf}`, '-q:v', '2'];
}

function soundOptions({ sound }: Video, { container, factor }: Encoding): string[] {
  const tracks = sound.flatMap(({ index, codec_name = '' }, track) => [
    ...['-map', `1:${index}`],
    ...(factor === 1 && container.copies?.test(codec_name) ? [`-c:a:${track}`, 'copy'] : []),
  ]);
  if (factor === 1) return tracks;
  // One `atempo` at most halves the speed, and silence before a late track must be stretched too.
  const stages = Math.ceil(Math.log2(factor));
  const stretch = Array(stages).fill(`atempo=${Math.max(0.5, factor ** (-1 / stages))}`);
  return [...tracks, '-af', ['aresample=async=1:first_pts=0', ...stretch].join(), '-map_chapters', '-1'];
}

/** Encodes RGBA frames with the colours, the shape and the sound of `video`. */
export function encode(video: Video, encoding: Encoding, signal: AbortSignal): Encoder {
  const { path, draft, container, rate, factor } = encoding;
  const hasSound = video.sound.length > 0 && container.copies !== undefined;
  const { child, ended } = launch(
    'ffmpeg',
    [
      ...[
        '-f',
        'rawvideo',
        '-pix_fmt',
        'rgba',
        '-s',
        `${video.width}x${video.height}`,
        '-framerate',
        rate.text,
      ],
      ...['-itsoffset', (hasSound ? video.delay * factor : 0).toFixed(6), '-i', 'pipe:0'],
      ...(hasSound ? inputOf(video.path) : []),
      ...pictureOptions(video, encoding),
      ...(hasSound ? soundOptions(video, encoding) : []),
      ...['-f', container.format, '-y', urlOf(draft)],
    ],
    signal,
  );
  const failure = (reason: string): Error => new Error(`cannot write ${path}: ${reason}`);

  async function finish(): Promise<void> {
    child.stdin.end();
    // Some versions report a full disk, and then end as if all were well.
    const errors = await ended.catch(({ message }) => message);
    if (errors) throw failure(errors);
  }

  async function write(rgba: Uint8Array): Promise<void> {
    const error = await new Promise<Error | null | undefined>((done) => child.stdin.write(rgba, done));
    // A write that the pipe takes at once gives the event loop no turn, and Ctrl-C needs one.
    if (!error) return setImmediate();
    await finish();
    throw failure(error.message);
  }

  return { write, finish };
}
