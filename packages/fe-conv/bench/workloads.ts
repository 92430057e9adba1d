import type { Size, Workload } from '@ops/bench';
import { type HostTensor, Random } from '@ops/testing';
import { gyroid } from './cells.js';

const CHANNELS = 18;
export const UNIT_MATERIAL = { youngsModulus: 1, poissonRatio: 0.3 };

/** Upstream's layout of a periodic field: the first face of each axis is repeated after the last. */
function wrapped({ data, shape: [batch, channels, side] }: HostTensor): HostTensor {
  const nodes = side + 1;
  const sourceOf = (at: number): number =>
    [nodes ** 2, nodes, 1].reduce(
      (source, stride) => source * side + ((Math.floor(at / stride) % nodes) % side),
      Math.floor(at / nodes ** 3),
    );
  return {
    data: new Float32Array(batch * channels * nodes ** 3).map((_, at) => data[sourceOf(at)]),
    shape: [batch, channels, nodes, nodes, nodes],
  };
}

/** Cells whose voxels are each solid with probability 1/2, and a field on their open grid. */
export function batchWorkload(batch: number, size: Size, backward: boolean): Workload {
  const side = size === 'full' ? 40 : 8;
  const random = new Random(4);
  const voxels = random.integers([batch, side, side, side], 2);
  const u = wrapped(random.uniform([batch, CHANNELS, side, side, side], 0, 1));
  return { inputs: { voxels, u, ...(backward && { gradOut: random.uniform(u.shape) }) } };
}

export function gyroidFieldWorkload(size: Size): Workload {
  const { data, shape } = gyroid(size === 'full' ? 128 : 16);
  return {
    inputs: {
      voxels: { data, shape: [1, ...shape] },
      u: new Random(4).uniform([1, CHANNELS, ...shape], 0, 1),
    },
  };
}

/** C11, C12 and C44 of gyroids, solved in float64 from the assembled matrix. */
const GYROIDS: Record<number, number[]> = {
  40: [0.1589057, 0.0702823, 0.0501407],
  64: [0.1590131, 0.0710373, 0.0503136],
  128: [0.1597887, 0.0712044, 0.0502857],
};

function cubicStiffness([c11, c12, c44]: number[]): HostTensor {
  const entry = (i: number, l: number): number => (i === l ? (i < 3 ? c11 : c44) : i < 3 && l < 3 ? c12 : 0);
  return { data: new Float64Array(36).map((_, at) => entry(Math.floor(at / 6), at % 6)), shape: [6, 6] };
}

export function gyroidWorkload(side: number, size: Size): Workload {
  if (size === 'small') return { inputs: { voxels: gyroid(side / 8) }, options: UNIT_MATERIAL };
  return {
    inputs: { voxels: gyroid(side) },
    options: UNIT_MATERIAL,
    expected: { stiffness: cubicStiffness(GYROIDS[side]) },
  };
}
