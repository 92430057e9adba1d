// Measures the volume and surface of a periodic voxel cell. Both are sums over its nodes of a number that
// depends only on the node's type, which is the look-up that feConvR does for finite-element loads.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createDevice } from '@ops/core';
import { feConvR } from '@ops/fe-conv';
import { Command, InvalidArgumentError } from 'commander';
import { PNG } from 'pngjs';

interface Flags {
  size?: number[];
  threshold: number;
  out: string;
}

interface Cell {
  size: number[];
  isSolid(x: number, y: number, z: number): boolean;
}

function gyroid(side: number): Cell {
  const isSolid = (...voxel: number[]): boolean => {
    const [x, y, z] = voxel.map((index) => (2 * Math.PI * (index + 0.5)) / side);
    return Math.abs(Math.sin(x) * Math.cos(y) + Math.sin(y) * Math.cos(z) + Math.sin(z) * Math.cos(x)) < 0.46;
  };
  return { size: [side, side, side], isSolid };
}

function readScan(file: string, { size, threshold }: Flags): Cell {
  if (!size) throw new Error('a raw scan needs --size X,Y,Z');
  const [sizeX, sizeY, sizeZ] = size;
  const grey = readFileSync(file);
  if (grey.length !== sizeX * sizeY * sizeZ) {
    throw new Error(`${file} has ${grey.length} bytes, but --size ${size} needs ${sizeX * sizeY * sizeZ}`);
  }
  return { size, isSolid: (x, y, z) => grey[(z * sizeY + y) * sizeX + x] >= threshold };
}

/** Bit c of a node's type is the voxel at corner c of the eight round it. */
function typesOf({ size: [sizeX, sizeY, sizeZ], isSolid }: Cell): Int32Array {
  const types = new Int32Array(sizeX * sizeY * sizeZ);
  for (let voxel = 0; voxel < types.length; voxel++) {
    const [x, y, z] = [Math.floor(voxel / sizeZ / sizeY), Math.floor(voxel / sizeZ) % sizeY, voxel % sizeZ];
    if (!isSolid(x, y, z)) continue;
    for (let c = 0; c < 8; c++) {
      types[
        (((x + (c & 1)) % sizeX) * sizeY + ((y + ((c >> 1) & 1)) % sizeY)) * sizeZ + ((z + (c >> 2)) % sizeZ)
      ] |= 1 << (7 - c);
    }
  }
  return types;
}

/** A node owns an eighth of each voxel round it, and a quarter of each face that meets at it. */
function shares(type: number): [volume: number, surface: number] {
  const solid = [0, 1, 2, 3, 4, 5, 6, 7].filter((corner) => (type >> corner) & 1);
  const faces = solid.flatMap((corner) => [1, 2, 4].filter((axis) => !solid.includes(corner ^ axis)));
  return [solid.length / 8, faces.length / 4];
}

/** The same two numbers, counted voxel by voxel. */
function countDirectly({ size, isSolid }: Cell): [volume: number, surface: number] {
  let [volume, surface] = [0, 0];
  for (let index = 0; index < size[0] * size[1] * size[2]; index++) {
    const [x, y, z] = [
      index % size[0],
      Math.floor(index / size[0]) % size[1],
      Math.floor(index / size[0] / size[1]),
    ];
    const next = [
      isSolid((x + 1) % size[0], y, z),
      isSolid(x, (y + 1) % size[1], z),
      isSolid(x, y, (z + 1) % size[2]),
    ];
    const solid = isSolid(x, y, z);
    volume += Number(solid);
    surface += next.filter((neighbour) => neighbour !== solid).length;
  }
  return [volume, surface];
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
  const cell = file ? readScan(file, flags) : gyroid(64);
  const types = typesOf(cell);
  const nodes = types.length;

  const device = await createDevice();
  const inputs = {
    u: device.tensor(new Float32Array(2 * nodes).fill(1), [1, 2, ...cell.size]),
    types: device.tensor(types, [1, 1, ...cell.size]),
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
  console.log(`check    ${passed ? 'passed: equal to' : 'FAILED: differs from'} a count voxel by voxel`);
  console.log(`time     ${ms.toFixed(2)} ms, with the read-back`);
  console.log(`picture  ${join(flags.out, 'morphology.png')}`);
  if (!passed) process.exitCode = 1;
}

function parseSize(text: string): number[] {
  const size = text.split(/[,x]/).map(Number);
  if (size.length === 3 && size.every((side) => Number.isInteger(side) && side > 0)) return size;
  throw new InvalidArgumentError('It must be three positive integers, such as 100,100,100.');
}

function parseGrey(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 255) return Number(text);
  throw new InvalidArgumentError('It must be an integer from 0 to 255.');
}

const program = new Command('morphology')
  .argument('[scan.raw]', 'one byte per voxel and no header; x runs fastest, then y, then z')
  .option('--size <X,Y,Z>', "the scan's voxels along each axis", parseSize)
  .option('--threshold <grey>', 'the lowest value that is solid', parseGrey, 128)
  .option('--out <folder>', 'where to write the picture of the middle slice', 'out')
  .action(measure);
await program.parseAsync().catch((error: Error) => program.error(`error: ${error.message}`));
