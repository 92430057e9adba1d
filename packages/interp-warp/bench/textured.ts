import { type HostTensor, Random } from '@ops/testing';
import type { Size, Workload } from '@ops/testing/bench';
import { flowInputs } from './workloads.js';

const ENLARGEMENTS = [2, 4, 8, 16, 32, 64];

/** The Catmull-Rom spline through four values that are `stride` apart, between the second and the third. */
function cubic(values: Float32Array, first: number, stride: number, t: number): number {
  const a = values[first];
  const b = values[first + stride];
  const c = values[first + 2 * stride];
  const d = values[first + 3 * stride];
  return b + (t / 2) * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

/** A sum of enlarged normal noise, with mean 128 and deviation 45 in 8 bits. */
function texturePlane(height: number, width: number, random: Random): Float32Array {
  const sum = new Float32Array(height * width);
  for (const factor of ENLARGEMENTS) {
    const [rows, columns] = [height, width].map((length) => Math.ceil(length / factor) + 3);
    const noise = random.normal([rows, columns]).data as Float32Array;
    const wide = new Float32Array(rows * width).map((_, i) => {
      const x = (i % width) / factor;
      return cubic(noise, Math.floor(i / width) * columns + Math.floor(x), 1, x % 1);
    });
    for (let i = 0; i < sum.length; i++) {
      const y = Math.floor(i / width) / factor;
      sum[i] += cubic(wide, Math.floor(y) * width + (i % width), width, y % 1);
    }
  }
  const mean = sum.reduce((total, value) => total + value, 0) / sum.length;
  const deviation = Math.sqrt(sum.reduce((total, value) => total + (value - mean) ** 2, 0) / sum.length);
  return inBytes(sum.map((value) => (128 + (45 * (value - mean)) / deviation) / 255));
}

function inBytes(values: Float32Array): Float32Array {
  return Float32Array.from(new Uint8ClampedArray(values.map((value) => 255 * value)), (byte) => byte / 255);
}

function sampledThrough(plane: Float32Array, { data, shape: [, , height, width] }: HostTensor): Float32Array {
  const within = (position: number, length: number): number =>
    Math.min(Math.max(position, 0), length - 1.001);
  return plane.map((_, i) => {
    const x = within((i % width) + data[i], width);
    const y = within(Math.floor(i / width) + data[plane.length + i], height);
    const across = (first: number): number => plane[first] + (x % 1) * (plane[first + 1] - plane[first]);
    const corner = Math.floor(y) * width + Math.floor(x);
    return across(corner) + (y % 1) * (across(corner + width) - across(corner));
  });
}

/** Frame 1 is a texture, and frame 0 samples it through the `layers` flow, which is the expected result. */
export function texturedPair(size: Size): Workload {
  const { flow } = flowInputs('layers-1080p', size, []);
  const [, , height, width] = flow.shape;
  const pixels = height * width;
  const random = new Random(1);
  const [frame0, frame1] = [0, 1].map(() => ({
    data: new Float32Array(3 * pixels),
    shape: [1, 3, height, width],
  }));
  for (let channel = 0; channel < 3; channel++) {
    const plane = texturePlane(height, width, random);
    frame1.data.set(plane, channel * pixels);
    frame0.data.set(inBytes(sampledThrough(plane, flow)), channel * pixels);
  }
  return { inputs: { frame0, frame1 }, expected: { out: flow }, work: pixels };
}
