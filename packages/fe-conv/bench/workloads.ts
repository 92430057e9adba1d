import type { Size } from '@ops/bench';
import { type HostTensor, type HostTensors, Random } from '@ops/testing';

const CHANNELS = 18;

/** The node types of cells whose voxels are each solid with probability 1/2, with free surfaces. */
function openTypes(batch: number, side: number, random: Random): HostTensor {
  const nodes = side + 1;
  const data = new Int32Array(batch * nodes ** 3);
  for (let voxel = 0; voxel < batch * side ** 3; voxel++) {
    if (random.next() < 0.5) continue;
    const [x, y, z] = [side ** 2, side, 1].map((stride) => Math.floor(voxel / stride) % side);
    const item = Math.floor(voxel / side ** 3);
    for (let corner = 0; corner < 8; corner++) {
      const node = ((x + (corner & 1)) * nodes + y + ((corner >> 1) & 1)) * nodes + z + (corner >> 2);
      data[item * nodes ** 3 + node] |= 1 << (7 - corner);
    }
  }
  return { data, shape: [batch, 1, nodes, nodes, nodes] };
}

/** The field and the table are uniform noise: the time depends on the types, not on these values. */
export function feConvRInputs(batch: number, size: Size, backward: boolean): HostTensors {
  const random = new Random(4);
  const types = openTypes(batch, size === 'full' ? 40 : 8, random);
  const shape = types.shape.with(1, CHANNELS);
  const inputs = { u: random.uniform(shape, 0, 1), types, filters: random.uniform([256, CHANNELS]) };
  return backward ? { ...inputs, gradOut: random.uniform(shape) } : inputs;
}
