import { text } from 'node:stream/consumers';
import { AS_TIMED, inputOf, launch, MissingFfmpeg } from './ffmpeg.js';

/** A frame rate, as ffmpeg writes it: `30` or `30000/1001`. */
export interface Rate {
  text: string;
  perSecond: number;
}

export interface Video {
  path: string;
  /** The number of its stream in the file. */
  stream: number;
  /** Of a frame that has been turned upright. */
  width: number;
  height: number;
  pixelAspect: string;
  pixelFormat: string;
  /** The usual rate, if it varies. */
  rate: Rate;
  /** In seconds: how long after the file's start it begins, and its length if the file states one. */
  delay: number;
  duration?: number;
  /** The matrix with which it goes to RGB and back. */
  matrix: string;
  /**
   * Whether black is 16 and white 235. Cameras record beyond those, which RGB would clip. So such a clip goes to RGB and
   * back as if its range were full, and any other is narrowed on the way back.
   */
  hasHeadroom: boolean;
  colourTags: Record<'colorspace' | 'color_primaries' | 'color_trc', string>;
  sound: { index: number; codec_name?: string }[];
}

/** What ffprobe says of a stream. It leaves out what is not known. */
interface Stream {
  index: number;
  codec_type: string;
  codec_name?: string;
  pix_fmt?: string;
  r_frame_rate: string;
  avg_frame_rate: string;
  start_time?: string;
  duration?: string;
  color_range?: string;
  color_space?: string;
  color_primaries?: string;
  color_transfer?: string;
  disposition: { attached_pic: number };
}

interface Report {
  streams: Stream[];
  format: { start_time?: string };
}

/** The scale filter's names for the matrices that are not BT.601, which is its default. */
const MATRICES: Record<string, string> = {
  bt709: 'bt709',
  bt2020nc: 'bt2020',
  bt2020c: 'bt2020',
  smpte240m: 'smpte240m',
  fcc: 'fcc',
};
/** A clip that states no average rate, and a higher one than this, states its clock's resolution. */
const MAX_STATED_RATE = 240;
const USUAL_RATE = '30';

export function parseRate(text: string): Rate {
  const [frames, seconds = 1] = text.split('/').map(Number);
  return { text, perSecond: frames / seconds };
}

export const isRgb = (pixelFormat: string): boolean => /rgb|bgr|gbr|pal/.test(pixelFormat);

/** ffprobe's base rate is a common multiple of a varying clip's rates, and so may be far above the average. */
function rateOf(stream: Stream): Rate {
  const [base, average] = [stream.r_frame_rate, stream.avg_frame_rate].map(parseRate);
  if (!(average.perSecond > 0)) return base.perSecond <= MAX_STATED_RATE ? base : parseRate(USUAL_RATE);
  return base.perSecond < 1.5 * average.perSecond ? base : parseRate(average.perSecond.toPrecision(4));
}

/** A tag that is not known must stay so: a player then guesses it from the size, as it did for the clip. */
function colourOf(stream: Stream): Pick<Video, 'matrix' | 'hasHeadroom' | 'colourTags'> {
  const tag = (name = 'unknown'): string => (name === 'reserved' ? 'unknown' : name);
  const { pix_fmt = '', color_range } = stream;
  const colorspace = isRgb(pix_fmt) ? 'smpte170m' : tag(stream.color_space);
  return {
    matrix: MATRICES[colorspace] ?? 'bt601',
    hasHeadroom: color_range !== 'pc' && !isRgb(pix_fmt) && !/^(yuvj|gray|ya|mono)/.test(pix_fmt),
    colourTags: {
      colorspace,
      color_primaries: tag(stream.color_primaries),
      color_trc: tag(stream.color_transfer),
    },
  };
}

async function outputOf(...call: Parameters<typeof launch>): Promise<string> {
  const { child, ended } = launch(...call);
  return (await Promise.all([ended, text(child.stdout)]))[1];
}

type FirstFrame = Pick<Video, 'width' | 'height' | 'pixelAspect'> & { seconds: number };

/** Only a decoded frame has the size that rotation and cropping leave, and the time that edit lists do. */
async function firstFrameOf(path: string, stream: number, signal: AbortSignal): Promise<FirstFrame> {
  const args = ['-copyts', ...inputOf(path), '-map', `0:${stream}`, ...AS_TIMED, '-frames:v', '1'];
  const report = await outputOf('ffmpeg', ['-nostdin', ...args, '-f', 'framecrc', '-'], signal);
  const fields = /^#dimensions 0: (\d+)x(\d+)\s+#sar 0: (\S+)\s+0,[^,]+, *(-?\d+),/m.exec(report);
  if (!fields) throw new Error('it has no frame that can be decoded');
  const [, width, height, pixelAspect, microseconds] = fields;
  return { width: Number(width), height: Number(height), pixelAspect, seconds: Number(microseconds) / 1e6 };
}

async function describe(path: string, signal: AbortSignal): Promise<Video> {
  const args = [...inputOf(path), '-show_streams', '-show_format', '-of', 'json'];
  const { streams, format }: Report = JSON.parse(await outputOf('ffprobe', args, signal));
  const video = streams.find(
    ({ codec_type, disposition }) => codec_type === 'video' && !disposition.attached_pic,
  );
  if (!video) throw new Error('it has no video');
  const { seconds, ...size } = await firstFrameOf(path, video.index, signal);
  return {
    path,
    stream: video.index,
    pixelFormat: video.pix_fmt ?? '',
    rate: rateOf(video),
    delay: seconds - Number(format.start_time) || 0,
    duration: Number(video.start_time) + Number(video.duration) - seconds || undefined,
    // Some phones add a track that ffmpeg does not know, beside the ordinary one.
    sound: streams.filter(({ codec_type, codec_name }) => codec_type === 'audio' && codec_name),
    ...size,
    ...colourOf(video),
  };
}

export const probe = (path: string, signal: AbortSignal): Promise<Video> =>
  describe(path, signal).catch((cause) => {
    if (cause instanceof MissingFfmpeg) throw cause;
    throw new Error(`cannot read ${path}, which is damaged or not a clip: ${cause.message}`, { cause });
  });
