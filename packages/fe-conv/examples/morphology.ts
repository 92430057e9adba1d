// Measures the volume and surface of a periodic voxel cell. Both are sums over its nodes of a number that
// depends only on the node's type, which is the look-up that feConvR does for finite-element loads.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createDevice } from '@ops/core';
import { feConvR, h8Types } from '@ops/fe-conv';
import { PNG } from 'pngjs';
import { reportCheck, runJob } from '../../../tools/demo/src/job/index.js';
import { scanCommand } from './scan/command.js';
import { readScan, type ScanFlags } from './scan/read.js';
import { type Cell, forEachVoxel, gyroid } from './scan/volume.js';

interface Flags extends ScanFlags {
  out: string;
}

/** A node owns an eighth of each voxel round it, and a quarter of each face that meets at it. */
function shares(type: number): [volume: number, surface: number] {
  const solid = [0, 1, 2, 3, 4, 5, 6, 7].filter((corner) => (type >> corner) & 1);
  const faces = solid.flatMap((corner) => [1, 2, 4].filter((axis) => !solid.includes(corner ^ axis)));
  return [solid.length / 8, faces.length / 4];
}

/** The same two numbers, counted voxel by voxel. */
function countDirectly({ size, voxels, solidCount }: Cell): [volume: number, surface: number] {
  const [sizeX, sizeY, sizeZ] = size;
  const at = (x: number, y: number, z: number): number =>
    voxels[((x % sizeX) * sizeY + (y % sizeY)) * sizeZ + (z % sizeZ)];
  let surface = 0;
  forEachVoxel(size, (x, y, z) => {
    surface += [at(x + 1, y, z), at(x, y + 1, z), at(x, y, z + 1)].filter(
      (next) => next !== at(x, y, z),
    ).length;
  });
  return [solidCount, surface];
}

/** The middle slice in z: solid in grey, surface in orange. */
function draw([sizeX, sizeY, sizeZ]: number[], volume: Float32Array, surface: Float32Array): Buffer {
  const zoom = Math.ceil(400 / Math.max(sizeX, sizeY));
  const png = new PNG({ width: zoom * sizeX, height: zoom * sizeY });
  for (let pixel = 0; pixel < png.width * png.height; pixel++) {
    const [x, y] = [pixel % png.width, pixel / png.width].map((at) => Math.floor(at / zoom));
    const node = (x * sizeY + y) * sizeZ + (sizeZ >> 1);
    const grey = 20 + 130 * volume[node];
    png.data.set(
      surface[node] > 0 ? [255, 100 + 100 * volume[node], 0, 255] : [grey, grey, grey, 255],
      4 * pixel,
    );
  }
  return PNG.sync.write(png);
}

async function measure(file: string | undefined, flags: Flags): Promise<void> {
  const cell = file ? await readScan(file, flags) : gyroid(64);
  const nodes = cell.voxels.length;

  const device = await createDevice();
  const inputs = {
    u: device.tensor(new Float32Array(2 * nodes).fill(1), [1, 2, ...cell.size]),
    types: h8Types({ voxels: device.tensor(cell.voxels, [1, ...cell.size]) }),
    filters: device.tensor(Array.from({ length: 256 }, (_, type) => shares(type)).flat(), [256, 2]),
  };
  await feConvR(inputs).read(); // The first call compiles the shader.
  const start = performance.now();
  const field = await feConvR(inputs).read();
  const ms = performance.now() - start;

  const channels = [field.subarray(0, nodes), field.subarray(nodes)] as const;
  const [volume, surface] = channels.map((channel) => channel.reduce((sum, share) => sum + share, 0));
  const passed = String([volume, surface]) === String(countDirectly(cell));
  mkdirSync(flags.out, { recursive: true });
  writeFileSync(join(flags.out, 'morphology.png'), draw(cell.size, ...channels));
  console.log(`adapter  ${device.description}`);
  console.log(
    `result   ${cell.size.join('x')} cell: ${volume} solid voxels (${((100 * volume) / nodes).toFixed(2)}%), ${surface} free faces`,
  );
  reportCheck(passed, `${passed ? 'equal to' : 'differs from'} a count voxel by voxel`);
  console.log(`time     ${ms.toFixed(2)} ms, with the read-back`);
  console.log(`picture  ${join(flags.out, 'morphology.png')}`);
}

const program = scanCommand('morphology')
  .option('--out <folder>', 'where to write the picture of the middle slice', 'out')
  .action(measure);
await runJob(program);
