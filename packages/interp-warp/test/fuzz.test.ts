import { writeFlo } from '@ops/interp-warp';
import { damaged, fuzz } from '@ops/testing/fuzz';
import fc from 'fast-check';
import { expect, it } from 'vitest';

const READER = { module: new URL('../dist/index.js', import.meta.url), name: 'readFlo' };
const FILE = Buffer.from(writeFlo({ data: [1, 2, 1e10, -1, -2, Number.NaN], shape: [1, 2, 1, 3] }));

function claiming([width, height, pixels]) {
  const bytes = Buffer.concat([FILE], 12 + 8 * pixels);
  bytes.writeInt32LE(width, 4);
  bytes.writeInt32LE(height, 8);
  return bytes;
}

it('reads a damaged .flo file, or refuses it', () => {
  // Some products are small in 32 bits.
  const side = fc.constantFrom(-(2 ** 31), -3, -1, 0, 1, 3, 8192, 65_536, 99_999, 100_000, 2 ** 31 - 1);
  const files = fc.oneof(
    damaged(FILE.toString('latin1')).map((text) => Buffer.from(text, 'latin1')),
    fc.tuple(side, side, fc.constantFrom(0, 1, 3)).map(claiming),
  );
  return fuzz(READER, fc.tuple(files), { runs: 1000 }, ({ data, shape }, [bytes]) => {
    expect(shape).toEqual([1, 2, bytes.readUInt32LE(8), bytes.readUInt32LE(4)]);
    expect([data.length, 12 + data.byteLength]).toEqual([2 * shape[2] * shape[3], bytes.length]);
  });
});
