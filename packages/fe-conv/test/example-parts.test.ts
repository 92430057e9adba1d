import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { afterAll, afterEach, beforeEach, expect, it, vi } from 'vitest';
import { frameAt, modulusAlong } from '../examples/homogenize/directions.js';
import { sectionsOf } from '../examples/homogenize/sections.js';
import { readScan } from '../examples/scan/read.js';

const folder = mkdtempSync(join(tmpdir(), 'ops-scans-'));
afterAll(() => rmSync(folder, { recursive: true }));
beforeEach(() => {
  for (const stream of ['log', 'warn']) vi.spyOn(console, stream).mockImplementation(() => {});
});
afterEach(() => vi.restoreAllMocks());

function scan(name, bytes, flags = {}) {
  writeFileSync(join(folder, name), bytes);
  return readScan(join(folder, name), flags);
}

// A cell with no symmetry, in both memory orders.
const size = [4, 3, 2];
const zFastest = [...'110100011101000010110010'].map(Number);
const xFastest = zFastest.map((_, i) => zFastest[((i % 4) * 3 + ((i >> 2) % 3)) * 2 + Math.floor(i / 12)]);
const bytesOf = (Type, values) => Buffer.from(Type.from(values).buffer);
const greys = (Type, mask, dark, bright) =>
  bytesOf(
    Type,
    mask.map((solid) => (solid ? bright : dark)),
  );

function npy(descr, fortranOrder, data, shape = size) {
  const header = `{'descr': '${descr}', 'fortran_order': ${fortranOrder}, 'shape': (${shape}), }`;
  return Buffer.concat([Buffer.from(`\x93NUMPY\x01\x00\x76\x00${header.padEnd(117)}\n`, 'latin1'), data]);
}

/** Two deflated pages of 4x3, each a directory of short tags and then one strip. */
function tiff(data, extraTags) {
  const parts = [Buffer.from('II*\0\x08\0\0\0', 'latin1')];
  for (const page of [0, 1]) {
    const strip = deflateSync(data.subarray((page * data.length) / 2, ((page + 1) * data.length) / 2));
    const tags = { 256: 4, 257: 3, 259: 8, 262: 1, 273: 0, 278: 3, 279: strip.length, ...extraTags };
    const count = Object.keys(tags).length;
    tags[273] = Buffer.concat(parts).length + 6 + 12 * count;
    const entries = Object.entries(tags).flatMap(([tag, value]) => [tag, 3, 1, 0, value, 0]);
    parts.push(bytesOf(Uint16Array, [count, ...entries, page ? 0 : tags[273] + strip.length, 0]), strip);
  }
  return Buffer.concat(parts);
}
const packedRows = Buffer.from(
  xFastest
    .join('')
    .match(/.{4}/g)
    .map((row) => Number.parseInt(row, 2) << 4),
);

it.each([
  ['mask.raw', greys(Uint8Array, xFastest, 0, 1), { size }],
  ['signed.vol', greys(Int16Array, xFastest, -1000, 300).swap16(), { size, dtype: 'int16', bigEndian: true }],
  ['pores.raw', greys(Float32Array, xFastest, 0.2, 0.1), { size, dtype: 'float32', invert: true }],
  ['bool.npy', npy('|b1', 'False', greys(Uint8Array, zFastest, 0, 1))],
  ['int64.npy', npy('<i8', 'False', greys(BigInt64Array, zFastest, -5n, 7n)), { threshold: 7 }],
  ['fortran.NPY', npy('>u2', 'True', greys(Uint16Array, xFastest, 255, 256).swap16())],
  ['bytes.tif', tiff(greys(Uint8Array, xFastest, 87, 182), { 258: 8 }), { size }],
  ['words.TIFF', tiff(greys(Uint16Array, xFastest, 255, 256), { 258: 16 })],
  ['floats.tiff', tiff(greys(Float32Array, xFastest, -0.5, 0.25), { 258: 32, 339: 3 })],
  ['bits.Tif', tiff(packedRows, { 262: 0 })],
])('finds the same cell in %s', async (name, bytes, flags) => {
  expect(await scan(name, bytes, flags)).toEqual({ size, voxels: Int32Array.from(zFastest), solidCount: 11 });
  expect(console.warn).not.toHaveBeenCalled();
});

it.each([
  [128, /threshold 128 leaves no solid, since the values run from 0 to 1/],
  [0, /leaves nothing but solid/],
])('warns that threshold %d does not divide a mask', async (threshold, warning) => {
  await scan('mask.raw', Buffer.from(xFastest), { size, threshold });
  expect(console.warn).toHaveBeenCalledWith(expect.stringMatching(warning));
});

it.each([
  ['short.raw', Buffer.alloc(24), { size, dtype: 'uint16' }, /short.raw: it has 24 bytes, .* needs 48/],
  ['bare.raw', Buffer.alloc(24), {}, /needs --size/],
  ['nan.raw', greys(Float32Array, xFastest, 0, Number.NaN), { size, dtype: 'float32' }, /voxel 0,0,0 is NaN/],
  ['flat.npy', npy('|u1', 'False', Buffer.alloc(24), [6, 4]), {}, /three axes.*\(6, 4\)/],
  [
    'turned.npy',
    npy('|u1', 'False', Buffer.alloc(24)),
    { size: [2, 3, 4] },
    /4,3,2 voxels, but --size is 2,3,4/,
  ],
  ['cut.tif', tiff(packedRows).subarray(0, 40), {}, /cut.tif: it is damaged/],
  ['deep.tif', tiff(Buffer.alloc(24), { 258: 8, 32997: 5 }), {}, /several slices in one page/],
  ['colour.tif', tiff(Buffer.alloc(72), { 258: 8, 277: 3 }), {}, /must be grey, but have 3 channels/],
])('refuses %s', (name, bytes, flags, message) => expect(scan(name, bytes, flags)).rejects.toThrow(message));

it('gives the modulus of a cubic crystal in any direction', () => {
  const [c11, c12, c44] = [168, 121, 75];
  const axes = [0, 1, 2, 3, 4, 5];
  const copper = axes.map((i) => axes.map((j) => (i === j ? (i < 3 ? c11 : c44) : i < 3 && j < 3 ? c12 : 0)));
  const frame = frameAt(50, 20);
  const [l, m, n] = frame[0].map((cosine) => cosine ** 2);
  const s11 = (c11 + c12) / ((c11 - c12) * (c11 + 2 * c12));
  const compliance = s11 - (2 / (c11 - c12) - 1 / c44) * (l * m + m * n + n * l);
  expect(modulusAlong(copper, frame)).toBeCloseTo(1 / compliance, 9);
});

it('draws a slanted rod in its own plane, at its own angle', () => {
  const [x, y] = [Math.sqrt(3) / 2, 1 / 2];
  const stretch = [x * x, y * y, 0, 0, 0, x * y];
  const peaks = sectionsOf(stretch.map((a) => stretch.map((b) => a * b))).flatMap(({ right, up, moduli }) =>
    moduli.flatMap((modulus, degrees) => (modulus > 0 ? [[right + up, degrees, modulus]] : [])),
  );
  expect(peaks).toEqual([60, 240].map((degrees) => ['xy', degrees, expect.closeTo(1, 9)]));
});
