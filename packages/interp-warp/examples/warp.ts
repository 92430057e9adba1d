// Rebuilds a video frame from the next one and the optical flow between them.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { createDevice } from '@ops/core';
import { readFlo, warp } from '@ops/interp-warp';
import { Command } from 'commander';
import { PNG } from 'pngjs';

/** [1, C, H, W] on the host. */
interface Planes {
  data: Float32Array;
  shape: number[];
}

function planes(
  channels: number,
  height: number,
  width: number,
  value: (x: number, y: number, channel: number) => number,
): Planes {
  const data = new Float32Array(channels * height * width);
  return {
    data: data.map((_, i) =>
      value(i % width, Math.floor(i / width) % height, Math.floor(i / width / height)),
    ),
    shape: [1, channels, height, width],
  };
}

/** A pattern before and after a swirl, and that swirl. */
function generate(): Planes[] {
  const pattern = (x: number, y: number, channel: number): number =>
    0.5 + 0.5 * Math.sin(x / (7 + 2 * channel)) * Math.cos(y / (11 - 2 * channel));
  const swirl = (x: number, y: number, axis: number): number =>
    0.6 * Math.exp(-((x - 224) ** 2 + (y - 128) ** 2) / 8000) * (axis ? x - 224 : 128 - y);
  const swirled = planes(3, 256, 448, (x, y, channel) =>
    pattern(x + swirl(x, y, 0), y + swirl(x, y, 1), channel),
  );
  return [swirled, planes(3, 256, 448, pattern), planes(2, 256, 448, swirl)];
}

function readFile(path: string, isFlow: boolean): Planes {
  try {
    const bytes = path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path);
    if (isFlow) return readFlo(bytes);
    const { data, width, height } = PNG.sync.read(bytes);
    return planes(3, height, width, (x, y, channel) => data[4 * (y * width + x) + channel] / 255);
  } catch (error) {
    throw new Error(`cannot read ${path} as a ${isFlow ? '.flo file' : 'PNG'}: ${(error as Error).message}`);
  }
}

function writePng(path: string, { data, shape: [, , height, width] }: Planes): void {
  const png = new PNG({ width, height });
  const level = (i: number): number => (i % 4 === 3 ? 1 : data[(i % 4) * height * width + (i >> 2)]);
  png.data.set(Uint8ClampedArray.from(png.data, (_, i) => 255 * level(i)));
  writeFileSync(path, PNG.sync.write(png));
}

/** Over the pixels whose flow is known and stays inside the image. */
function psnr(frame: Float32Array, truth: Planes, flow: Planes): number {
  const [, , height, width] = truth.shape;
  const pixels = height * width;
  const errors = Float64Array.from(frame, (value, i) => (value - truth.data[i]) ** 2).filter((_, i) => {
    const x = Math.fround((i % width) + flow.data[i % pixels]);
    const y = Math.fround(Math.floor((i % pixels) / width) + flow.data[pixels + (i % pixels)]);
    return x >= 0 && x <= width - 1 && y >= 0 && y <= height - 1;
  });
  return -10 * Math.log10(errors.reduce((sum, error) => sum + error, 0) / errors.length);
}

async function rebuild(files: string[], { out }: { out: string }): Promise<void> {
  if (files.length !== 0 && files.length !== 3)
    throw new Error('give two frames and their flow, or no files');
  const [first, second, motion] = files.length ? files.map((file, i) => readFile(file, i === 2)) : generate();
  const sizes = [first, second, motion].map(({ shape }) => `${shape[3]}x${shape[2]}`);
  if (new Set(sizes).size > 1) throw new Error(`the files must be of one size, but are ${sizes.join(', ')}`);

  const [gpu, cpu] = [await createDevice(), await createDevice({ backend: 'cpu' })];
  const [onGpu, onCpu] = [gpu, cpu].map((device) => ({
    image: device.tensor(second.data, second.shape),
    flow: device.tensor(motion.data, motion.shape),
  }));
  await warp(onGpu).read(); // The first call compiles the shader.
  const start = performance.now();
  const rebuilt = await warp(onGpu).read();
  const ms = performance.now() - start;

  const reference = await warp(onCpu).read();
  const gap = rebuilt.reduce((most, value, i) => Math.max(most, Math.abs(value - reference[i])), 0);
  mkdirSync(out, { recursive: true });
  writePng(join(out, 'warp.png'), { data: rebuilt, shape: first.shape });
  const [after, before] = [rebuilt, second.data].map((frame) => psnr(frame, first, motion).toFixed(3));
  console.log(`adapter  ${gpu.description}`);
  console.log(`result   ${sizes[0]} frame rebuilt to ${after} dB (without warping: ${before} dB)`);
  console.log(
    `check    ${gap <= 1e-5 ? 'passed' : 'FAILED'}: within ${gap.toExponential(0)} of the CPU reference`,
  );
  console.log(`time     ${ms.toFixed(2)} ms, with the read-back`);
  console.log(`picture  ${join(out, 'warp.png')}`);
  if (!(gap <= 1e-5)) process.exitCode = 1;
}

const program = new Command('warp')
  .usage('[options] [frame0.png frame1.png flow.flo]')
  .argument('[files...]', 'two frames, and the flow from the first to the second (.flo or .flo.gz)')
  .option('--out <folder>', 'where to write the rebuilt frame', 'out')
  .action(rebuild);
await program.parseAsync().catch((error: Error) => program.error(`error: ${error.message}`));
