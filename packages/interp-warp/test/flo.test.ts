import { readFlo, writeFlo } from '@ops/interp-warp';
import { expectFailure } from '@ops/testing/suite';
import { expect, it } from 'vitest';

const flow = { data: new Float32Array([1, 2, 1e10, -1, -2, Number.NaN]), shape: [1, 2, 1, 3] };

it('interleaves u and v after the header, and reads that back from any offset', () => {
  const bytes = writeFlo(flow);
  expect(Buffer.from(bytes).toString('latin1', 0, 4)).toBe('PIEH');
  expect([...new Int32Array(bytes.buffer, 4, 2), ...new Float32Array(bytes.buffer, 12, 4)]).toEqual([
    3, 1, 1, -1, 2, -2,
  ]);
  expect(readFlo(new Uint8Array([0, ...bytes]).subarray(1))).toEqual(flow);
  expect(readFlo(bytes.buffer)).toEqual(flow);
});

it('refuses what is not a whole .flo file', async () => {
  const bytes = writeFlo(flow);
  await expectFailure(() => readFlo(bytes.subarray(1)), 'format', /PIEH/);
  await expectFailure(() => readFlo(bytes.subarray(0, 35)), 'format', /3x1 needs 36 bytes.*35/);
  await expectFailure(() => readFlo(bytes.with(7, 0x80)), 'format', /each side/);
  await expectFailure(() => writeFlo({ ...flow, shape: [2, 1, 3] }), 'shape', /\[2, 1, 3\]/);
  await expectFailure(() => writeFlo({ ...flow, shape: [1, 2, 2, 3] }), 'shape', /6 elements.*12/);
});
