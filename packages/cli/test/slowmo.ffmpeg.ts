import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { make, pixelsOf, shiftsOf, sliding, soundOf, streamsOf } from './clips.js';
import { start } from './command.js';
import { HEIGHT, texture, WIDTH } from './texture.js';

const H264 = '-pix_fmt yuv420p -crf 4';
const TONE = '-f lavfi -i sine=duration=0.4';
const plain = sliding([0, 4, 8], `${H264} a.mp4`);
const withSound = sliding([0, 3, 6, 9], `${TONE} ${H264} a.mp4`);

/** Runs the job on the CPU unless told otherwise. `at` gives the path of a file in its folder. */
async function slowmo(args, files) {
  const run = await start(['slowmo', '--backend', 'cpu', ...args.split(' ')], { files }).ended;
  const folder = dirname(run.out);
  return { ...run, at: (name) => join(folder, name), left: readdirSync(folder).sort() };
}

async function succeed(args, files) {
  const run = await slowmo(args, files);
  expect([run.status, run.stderr]).toEqual([0, '']);
  return run;
}

const largestGap = (a, b) => Math.max(...Array.from(a, (value, i) => Math.abs(value - b[i])));

describe('the frames', () => {
  it('follow the motion with --factor, on WebGPU', async () => {
    const run = await slowmo('a.mp4 b.mp4 --factor 4 --json --backend webgpu', { 'a.mp4': plain });
    expect(JSON.parse(run.stdout)).toMatchObject({
      backend: 'webgpu',
      framesRead: 3,
      frames: 12,
      fps: 10,
      files: ['b.mp4'],
    });
    expect(shiftsOf(run.at('b.mp4'))).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8, 8]);
    expect(run.left).toEqual(['a.mp4', 'b.mp4']);
  });

  it('are evenly spaced where those of the clip were not', async () => {
    const dropped = `-vf select=bitor(lt(n\\,2)\\,gt(n\\,3)) -fps_mode passthrough ${H264} a.mkv`;
    const { at } = await succeed('a.mkv b.y4m --fps 20', { 'a.mkv': sliding([0, 1, 2, 3, 4, 5], dropped) });
    expect(shiftsOf(at('b.y4m'))).toEqual([0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 5]);
  });

  it('are upright, if the clip is to be shown rotated', async () => {
    sliding([0, 1], `${H264} lying.mp4`);
    // The matrix in the track's header turns it by a quarter, as a phone's does.
    const turned = make('-i lying.mp4 -c copy a.mp4');
    const matrix = turned.indexOf('tkhd') + 44;
    for (const [word, value] of [
      [0, 0],
      [1, 0x10000],
      [3, -0x10000],
      [4, 0],
    ])
      turned.writeInt32BE(value, matrix + 4 * word);
    const { at } = await succeed('a.mp4 b.mp4 --factor 1', { 'a.mp4': turned });
    const [video] = streamsOf(at('b.mp4'));
    expect([video.width, video.height, video.side_data_list]).toEqual([HEIGHT, WIDTH, undefined]);
    const [first, shown] = ['b.mp4', 'a.mp4'].map((name) => pixelsOf(at(name)).subarray(0, WIDTH * HEIGHT));
    expect(largestGap(first, shown)).toBeLessThan(16);
  });

  it('keep an odd size, and the shape of their pixels', async () => {
    const files = { 'a.mkv': sliding([0], '-vf setsar=4/3 -pix_fmt yuv420p -c:v ffv1 a.mkv', 33, 17) };
    const { at } = await succeed('a.mkv b.mp4 --crf 0', files);
    expect(streamsOf(at('b.mp4'))).toMatchObject([
      { width: 33, height: 17, sample_aspect_ratio: '4:3', nb_frames: '2' },
    ]);
    expect(largestGap(texture(0, 33, 17), pixelsOf(at('b.mp4')))).toBeLessThanOrEqual(2);
  });

  it.each([
    ['bt709', 'tv'],
    ['bt470bg', 'pc'],
    ['unknown', 'tv'],
  ])('keep their colours, from the matrix %s and the range %s', async (matrix, range) => {
    const tags = `setparams=colorspace=${matrix}:range=${range}:color_primaries=bt709:color_trc=bt709`;
    const clip = make(`-f lavfi -i color=0xd03c28:32x16:10:0.1 -vf ${tags} -crf 0 a.mp4`);
    const { at } = await succeed('a.mp4 b.mp4', { 'a.mp4': clip });
    const [before, after] = ['a.mp4', 'b.mp4'].map((name) => pixelsOf(at(name), 'rgb24').subarray(-3));
    // The full range is narrowed, which rounds.
    expect(largestGap(before, after)).toBeLessThanOrEqual(range === 'tv' ? 0 : 2);
    const [{ color_space = 'unknown', color_primaries, color_transfer, pix_fmt }] = streamsOf(at('b.mp4'));
    expect([color_space, color_primaries, color_transfer, pix_fmt]).toEqual([
      matrix,
      'bt709',
      'bt709',
      'yuv420p',
    ]);
  });

  it('keep levels beyond black and white, which cameras record', async () => {
    const levels = Buffer.alloc(1.5 * 16 * 16, 128).map((chroma, i) => (i < 256 ? i : chroma));
    const clip = make('-f rawvideo -pix_fmt yuv420p -s 16x16 -i - -crf 0 a.mp4', levels);
    const { at } = await succeed('a.mp4 b.mp4 --factor 1 --crf 0', { 'a.mp4': clip });
    expect(largestGap(levels, pixelsOf(at('b.mp4'), 'yuv420p'))).toBe(0);
  });
});

describe('the sound', () => {
  it('is copied with --fps, and the length is kept', async () => {
    const { at } = await succeed('a.mp4 b.mp4 --fps 15', { 'a.mp4': withSound });
    expect(streamsOf(at('b.mp4'))[0]).toMatchObject({ avg_frame_rate: '15/1', duration: '0.400000' });
    expect(shiftsOf(at('b.mp4'))).toEqual([0, 2, 4, 6, 8, 9]);
    expect(soundOf(at('b.mp4'))).toBe(soundOf(at('a.mp4')));
  });

  it('is slowed with the picture', async () => {
    const { at } = await succeed('a.mp4 b.mov --factor 3 --fps 5 --quality fast', { 'a.mp4': withSound });
    const [video, sound] = streamsOf(at('b.mov')).map(({ duration }) => Number(duration));
    expect(video).toBe(1.2);
    expect(Math.abs(sound - video)).toBeLessThan(0.2);
  });

  it('keeps its lead on the picture, and is encoded anew for a file that cannot hold it', async () => {
    sliding([0, 1], `${H264} picture.mkv`);
    const late = make(`-itsoffset 0.2 -i picture.mkv ${TONE} -c:v copy -c:a pcm_s16le a.mkv`);
    const { at } = await succeed('a.mkv b.webm --fps 10', { 'a.mkv': late });
    const [video, sound] = streamsOf(at('b.webm'));
    expect(video.start_time - sound.start_time).toBeCloseTo(0.2, 1);
  });
});

describe('a clip that is damaged', () => {
  const shifts = [0, 1, 2, 3, 4, 5];
  const cutShort = (args) => {
    const bytes = sliding(shifts, `${H264} -g 1 ${args}`);
    return bytes.subarray(0, 0.7 * bytes.length);
  };

  it.each([
    ['without its index', cutShort('a.mp4'), /damaged or not a clip: moov atom not found/],
    ['with its index first', cutShort('-movflags faststart a.mp4'), /damaged: .*--ignore-errors/],
    ['in Matroska', cutShort('a.mkv'), /damaged: File ended prematurely/],
    ['that is only sound', make(`${TONE} a.wav`), /it has no video/],
  ])('is refused, and nothing is written: %s', async (_, clip, message) => {
    const { status, stderr, left } = await slowmo('clip b.mp4 --factor 1', { clip });
    expect([status, left]).toEqual([1, ['clip']]);
    expect(stderr).toMatch(/^error: cannot read clip, /);
    expect(stderr).toMatch(message);
  });

  it('gives what it can with --ignore-errors', async () => {
    const { stderr, at } = await slowmo('clip b.mp4 --factor 1 --ignore-errors', { clip: cutShort('a.mkv') });
    expect(stderr).toMatch(/^warning: clip is damaged/);
    expect(shiftsOf(at('b.mp4'))).toEqual(shifts.slice(0, 3));
  });
});

describe('the files', () => {
  it('may be named like an option or a protocol, and are replaced with --overwrite', async () => {
    const [source, result] =
      process.platform === 'win32' ? ['-i.mp4', '-y.avi'] : ['concat:a|b.mp4', '-y:%d.avi'];
    const { at } = await succeed(`--overwrite --factor 1 -- ${source} ${result}`, {
      [source]: plain,
      [result]: 'old',
    });
    expect(streamsOf(at(result))).toMatchObject([{ nb_frames: '3' }]);
  });

  it('stay as they were if the encoder fails', async () => {
    // MPEG-4 takes no frame this wide.
    const files = { 'a.mkv': sliding([0], '-c:v ffv1 a.mkv', 8200, 2), 'b.avi': 'old' };
    const { status, stderr, left, at } = await slowmo('a.mkv b.avi --overwrite', files);
    expect([status, left, readFileSync(at('b.avi'), 'utf8')]).toEqual([1, ['a.mkv', 'b.avi'], 'old']);
    expect(stderr).toMatch(/^error: cannot write b.avi: .*too large/);
  });

  it.skipIf(process.platform === 'win32')('stay as they were after Ctrl-C', async () => {
    const files = { 'a.mp4': plain, 'b.y4m': 'old' };
    const { child, folder, ended } = start(
      'slowmo a.mp4 b.y4m --factor 1000 --fps 100 --quality fast --overwrite --backend cpu',
      { files },
    );
    const draft = join(folder, `b.y4m.${child.pid}.part`);
    while (child.exitCode === null && !statSync(draft, { throwIfNoEntry: false })?.size) await setTimeout(20);
    child.kill('SIGINT');
    expect(await ended).toMatchObject({ signal: 'SIGINT', stderr: '' });
    expect([readdirSync(folder).sort(), readFileSync(join(folder, 'b.y4m'), 'utf8')]).toEqual([
      Object.keys(files),
      'old',
    ]);
  });
});
