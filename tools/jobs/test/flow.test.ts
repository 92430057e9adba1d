import { gzipSync } from 'node:zlib';
import { writeFlo } from '@ops/interp-warp';
import { encode } from 'fast-png';
import { expect, it } from 'vitest';
import { unzipped } from '../src/files.js';
import { isKittiFlow, readFlow } from '../src/frames/flow.js';
import { bytesOf, fileOf, npy } from './files.js';

const [U, V] = [
  [1.5, -2, 0],
  [0.25, 3, -100],
];
const FLOW = { data: Float32Array.from([...U, ...V]), shape: [1, 2, 1, 3] };
const kitti = (blues) =>
  encode({
    width: 3,
    height: 1,
    channels: 3,
    depth: 16,
    data: Uint16Array.from(U.flatMap((u, x) => [32768 + 64 * u, 32768 + 64 * V[x], blues[x]])),
  });
const read = (name, bytes) => readFlow(unzipped(fileOf(name, bytes), 1));

it.each([
  ['a.flo', writeFlo(FLOW)],
  ['a.flo.GZ', gzipSync(writeFlo(FLOW))],
  ['kitti.png', kitti([1, 1, 1])],
  [
    'opencv.npy',
    npy(
      [1, 3, 2],
      bytesOf(
        Float32Array,
        U.flatMap((u, x) => [u, V[x]]),
      ),
      '<f4',
    ),
  ],
  ['torch.npy', npy(FLOW.shape, bytesOf(Float64Array, FLOW.data), '<f8')],
])('reads the same flow from %s', async (name, bytes) => {
  expect(await read(name, bytes)).toEqual(FLOW);
});

it("marks KITTI's invalid pixels as a .flo file does", async () => {
  expect([...(await read('a.png', kitti([1, 0, 1]))).data]).toEqual([1.5, 1e10, 0, 0.25, 1e10, -100]);
});

it("tells KITTI's flow from a picture", async () => {
  const files = [fileOf('kitti-flow.png'), fileOf('frame.png'), fileOf('photo.png', kitti([1, 900, 1]))];
  expect(await Promise.all(files.map(isKittiFlow))).toEqual([true, false, false]);
});

it.each([
  ['frame.png', undefined, /^cannot read frame.png: it is a picture, not a flow/],
  ['a.flo', 'text that is long enough', /^cannot read a.flo: the file does not start with 'PIEH'/],
  ['a.flo.gz', 'text', /not whole gzip data/],
  ['a.flo.gz', gzipSync(Buffer.alloc(2e6)), /unpacks to over 1 MB/],
  ['a.npy', npy([2, 3, 2], Buffer.alloc(12)), /and not both/],
])('refuses %s', (name, bytes, message) => expect(read(name, bytes)).rejects.toThrow(message));
