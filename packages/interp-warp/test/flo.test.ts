import { readFlo, writeFlo } from '@ops/interp-warp';
import { expectFailure, useDevice } from '@ops/testing/suite';
import { expect, it } from 'vitest';

const cpu = useDevice({ backend: 'cpu' });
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

it('says how to write a tensor', () =>
  expectFailure(() => writeFlo(cpu().zeros([1, 2, 1, 3])), 'dtype', /await tensor\.read\(\)/));

it('refuses arguments of the wrong kind', async () => {
  for (const given of [undefined, null, 3, flow.data, { ...flow, data: Promise.resolve(flow.data) }])
    await expectFailure(() => writeFlo(given), 'dtype', /expected { data, shape }/);
  for (const shape of [undefined, 6, '1213', [1n, 2n, 1n, 3n], [1, 2, 1, Symbol()]])
    await expectFailure(() => writeFlo({ ...flow, shape }), 'shape', /not an array of numbers/);
  for (const data of [new BigInt64Array(6), 'abcdef', new Array(6)])
    await expectFailure(() => writeFlo({ ...flow, data }), 'dtype', /data\[0\] must be a number/);
  for (const given of [undefined, null, 'flow.flo', [80, 73], { byteLength: 36 }, new Blob([])])
    await expectFailure(() => readFlo(given), 'format', /expected the bytes of a file/);
});

it('refuses detached arrays', async () => {
  const { buffer } = writeFlo(flow);
  const [data, ...views] = [Float32Array, Uint8Array, DataView].map((View) => new View(buffer));
  structuredClone(buffer, { transfer: [buffer] });
  for (const bytes of [buffer, ...views])
    await expectFailure(() => readFlo(bytes), 'value', /bytes is detached/);
  await expectFailure(() => writeFlo({ ...flow, data }), 'value', /data is detached/);
});
