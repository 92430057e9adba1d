import { type HostTensor, type HostTensors, Random } from '@ops/testing';
import { resize, type Size } from '@ops/testing/bench';

type Motion = (x: number, y: number, width: number, height: number, random: Random) => [u: number, v: number];

const smooth: Motion = (x, y, width, height) => [
  (width / 120) * Math.sin(2 * Math.PI * ((1.5 * x) / width + (0.5 * y) / height)),
  (width / 240) * Math.cos(2 * Math.PI * ((0.5 * x) / width + (1.5 * y) / height)),
];
const noise: Motion = (_x, _y, _width, _height, random) => [random.next(-32, 32), random.next(-32, 32)];
/** Squares that slide over the smooth flow, which makes occlusions and holes. */
const layers: Motion = (x, y, ...rest) => {
  const [u, v] = smooth(x, y, ...rest);
  return (x >> 7) & (y >> 7) & 1 ? [u + 24, v - 12] : [u, v];
};
/** A hundred sources for each cell: the hard case for a scatter. */
const converge: Motion = (x, y, width, height) => [0.9 * (width / 2 - x), 0.9 * (height / 2 - y)];

const WORKLOADS = {
  'rgb-1080p': { channels: 3, height: 1080, width: 1920, motion: smooth },
  'rgb-4k': { channels: 3, height: 2160, width: 3840, motion: smooth },
  'context-448x256': { channels: 196, height: 256, width: 448, motion: smooth },
  'context-720p': { channels: 196, height: 720, width: 1280, motion: smooth },
  'noise-1080p': { channels: 3, height: 1080, width: 1920, motion: noise },
  'layers-1080p': { channels: 3, height: 1080, width: 1920, motion: layers },
  'converge-1080p': { channels: 3, height: 1080, width: 1920, motion: converge },
};

/** The floats of a binding of 2 GiB, less a margin for rounding. */
const LARGEST_TENSOR = 0.99 * 2 ** 29;

export type WorkloadName = keyof typeof WORKLOADS;

function flowField(motion: Motion, height: number, width: number, random: Random): HostTensor {
  const pixels = height * width;
  const data = new Float32Array(2 * pixels);
  for (let pixel = 0; pixel < pixels; pixel++) {
    [data[pixel], data[pixels + pixel]] = motion(
      pixel % width,
      Math.floor(pixel / width),
      width,
      height,
      random,
    );
  }
  return { data, shape: [1, 2, height, width] };
}

export type InputName = 'image' | 'gradOut' | 'filter' | 'depth' | 'importance';

/** A workload's flow, and the other inputs that are named. */
export function flowInputs(name: WorkloadName, size: Size, others: readonly InputName[]): HostTensors {
  const { motion, ...full } = WORKLOADS[name];
  const growth = Math.min(10, LARGEST_TENSOR / (full.channels * full.height * full.width));
  // A whole factor keeps the rows as aligned as they are, so that only the size changes.
  const widening = Math.round(Math.sqrt(growth));
  const height = resize(full.height, size, { small: 1 / 16, tenfold: growth / widening });
  const width = resize(full.width, size, { small: 1 / 16, tenfold: widening });
  const channels = resize(full.channels, size);
  const random = new Random(1);
  const planes = (count: number, low: number, high: number): HostTensor =>
    random.uniform([1, count, height, width], low, high);
  const make = {
    image: () => planes(channels, 0, 1),
    gradOut: () => planes(channels, -1, 1),
    filter: () => planes(16, 0, 0.5),
    importance: () => planes(1, -2, 2),
    depth: () => ({ data: planes(1, -2, 2).data.map(Math.exp), shape: [1, 1, height, width] }),
  };
  return {
    flow: flowField(motion, height, width, random),
    ...Object.fromEntries(others.map((input) => [input, make[input]()])),
  };
}
