// Tiny clips for the tests of slowmo, made and read by ffmpeg itself.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { HEIGHT, texture, WIDTH } from './texture.js';

const scratch = mkdtempSync(join(tmpdir(), 'ops-clips-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const output = (program, args, input?) =>
  execFileSync(program, ['-v', 'error', ...args], { input, cwd: scratch });

/** The bytes of the file that ffmpeg writes with these arguments, of which the last is its name. */
export function make(args, input?) {
  const words = args.split(' ');
  output('ffmpeg', ['-y', ...words], input);
  return readFileSync(join(scratch, words.at(-1)));
}

/** A clip of the texture at 10 frames a second, with one frame for each shift. */
export const sliding = (shifts, args, width = WIDTH, height = HEIGHT) =>
  make(
    `-f rawvideo -pix_fmt gray -s ${width}x${height} -framerate 10 -i - ${args}`,
    Buffer.concat(shifts.map((shift) => texture(shift, width, height))),
  );

export const streamsOf = (path) =>
  JSON.parse(output('ffprobe', ['-show_streams', '-of', 'json', path])).streams;

/** All frames, upright, in one array of bytes. */
export const pixelsOf = (path, format = 'gray') =>
  output('ffmpeg', ['-i', path, '-fps_mode', 'passthrough', '-pix_fmt', format, '-f', 'rawvideo', '-']);

/** A hash of the sound's packets, as they are stored. */
export const soundOf = (path) =>
  `${output('ffmpeg', ['-i', path, '-map', '0:a', '-c', 'copy', '-f', 'md5', '-'])}`;

/** For each frame, the shift of the texture that it is nearest to, in quarters of a pixel. */
export function shiftsOf(path) {
  const pixels = pixelsOf(path);
  const candidates = Array.from({ length: 100 }, (_, quarters) => texture(quarters / 4));
  return Array.from({ length: pixels.length / (WIDTH * HEIGHT) }, (_, frame) => {
    // Near the sides, only one of two frames shows the texture.
    const errorOf = (candidate) =>
      candidate.reduce((sum, value, pixel) => {
        const isCentral = Math.abs((pixel % WIDTH) - WIDTH / 2) < WIDTH / 4;
        return sum + (isCentral ? (value - pixels[frame * WIDTH * HEIGHT + pixel]) ** 2 : 0);
      }, 0);
    const errors = candidates.map(errorOf);
    const least = Math.min(...errors);
    // A blend of two frames is nearest to the middle shift too, but it has lost contrast.
    return least / ((WIDTH * HEIGHT) / 2) < 3 ** 2 ? errors.indexOf(least) / 4 : Number.NaN;
  });
}
