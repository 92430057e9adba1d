import { createDevice } from '@ops/core';
import { readSafetensors, writeSafetensors } from '@ops/core/safetensors';
import { expectFailure } from '@ops/testing/suite';
import { expect, it } from 'vitest';

function file(header, body = []) {
  const text = Buffer.from(typeof header === 'string' ? header : JSON.stringify(header));
  return Buffer.concat([
    new Uint8Array(new BigUint64Array([BigInt(text.length)]).buffer),
    text,
    Buffer.from(body),
  ]);
}

const entry = (dtype, shape, begin, end) => ({ dtype, shape, data_offsets: [begin, end] });

it('reads back what it wrote, ready for a device', async () => {
  const arrays = {
    F64: Float64Array,
    F32: Float32Array,
    F16: Float32Array,
    BF16: Float32Array,
    I32: Int32Array,
    U32: Uint32Array,
    I16: Int16Array,
    I8: Int8Array,
    U8: Uint8Array,
    BOOL: Uint8Array,
  };
  const tensors = Object.fromEntries(
    Object.entries(arrays).map(([dtype, Type]) => [
      dtype,
      { data: new Type([1, 0, 1]), shape: [3, 1], dtype },
    ]),
  );
  tensors.long = { data: new BigInt64Array([1n, 0n, 1n]), shape: [3], dtype: 'I64' };
  const read = readSafetensors(writeSafetensors(tensors, { née: 'ü' }).buffer);
  expect(read).toEqual({ tensors, metadata: { née: 'ü' } });
  const device = await createDevice({ backend: 'cpu' });
  for (const { data, shape } of Object.values(read.tensors))
    expect([...(await device.tensor(data, shape).read())]).toEqual([1, 0, 1]);
});

it.each([
  [
    'F16',
    [0x3c00, 0xc100, 0x0001, 0x7bff, 0xfc00, 0x7e00, 0x8000],
    [1, -2.5, 2 ** -24, 65504, -Infinity, Number.NaN, -0],
  ],
  ['BF16', [0x3f80, 0xc020, 0x0001, 0x7f80], [1, -2.5, 2 ** -133, Infinity]],
  ['F8_E4M3', [0x38, 0x7e, 0x01, 0x7f], [1, 448, 2 ** -9, Number.NaN]],
  ['F8_E5M2', [0x3c, 0x7b, 0x7c], [1, 57344, Infinity]],
])('decodes %s, and encodes every code back', (dtype, codes, values) => {
  const Codes = dtype.startsWith('F8') ? Uint8Array : Uint16Array;
  const decode = (array) =>
    readSafetensors(file({ t: entry(dtype, [array.length], 0, array.byteLength) }, array.buffer)).tensors.t;
  expect([...decode(new Codes(codes)).data]).toEqual(values);
  const all = decode(Codes.from({ length: 256 ** Codes.BYTES_PER_ELEMENT }, (_, code) => code));
  expect(
    readSafetensors(writeSafetensors({ all })).tensors.all.data.every((value, i) =>
      Object.is(value, all.data[i]),
    ),
  ).toBe(true);
});

it('rounds to a narrow float, ties to even', () => {
  const data = new Float32Array([2049, 2051, 2049.1, 65519, 65520, 1e30, 2 ** -25, 1.5 * 2 ** -24]);
  const { t } = readSafetensors(writeSafetensors({ t: { data, shape: [8], dtype: 'F16' } })).tensors;
  expect([...t.data]).toEqual([2048, 2052, 2050, 65504, Infinity, Infinity, 0, 2 ** -23]);
});

it('keeps __proto__ as a name', () => {
  const { tensors } = readSafetensors(file(`{"__proto__":${JSON.stringify(entry('U8', [1], 0, 1))}}`, [7]));
  expect(Object.keys(readSafetensors(writeSafetensors(tensors)).tensors)).toEqual(['__proto__']);
});

it.each([
  [new Uint8Array(3), /at least 8 bytes/],
  [Buffer.from('PK\u0003\u0004 a zip file'), /not safetensors/],
  [file('{"a"'), /not JSON/],
  [file('[]'), /must be an object/],
  [file({ __metadata__: { a: 1 } }), /__metadata__/],
  [file({ a: entry('toString', [1], 0, 1) }, [0]), /'a' has the unknown dtype/],
  [file({ a: entry('U8', [-1], 0, 1) }, [0]), /'a' has the shape/],
  [file({ a: entry('U8', [2], 0, 2) }, [0]), /cut short/],
  [file({ a: entry('F32', [1e9], 0, 1) }, [0]), /1 bytes.*needs 4000000000/],
  [file({ a: entry('U8', [2], 0, 2), b: entry('U8', [1], 1, 2) }, [0, 0]), /'a' and 'b' overlap/],
])('refuses a broken file (%#)', (bytes, message) =>
  expectFailure(() => readSafetensors(bytes), 'format', message),
);

it('refuses to write data that does not match its description', async () => {
  await expectFailure(
    () => writeSafetensors({ a: { data: new Int32Array(2), shape: [3] } }),
    'shape',
    /'a'.*\[3\]/,
  );
  await expectFailure(
    () => writeSafetensors({ a: { data: new Int32Array(1), shape: [1], dtype: 'F32' } }),
    'dtype',
    /I32/,
  );
  await expectFailure(() => writeSafetensors({}, { step: 1 }), 'format', /'step'/);
});

it.each([
  ['F8_E8M0', 2],
  ['F4', 1],
  ['C64', 16],
])('reads the others beside a tensor of %s, and says that it left that out', async (dtype, bytes) => {
  const header = { odd: entry(dtype, [2], 1, 1 + bytes), plain: entry('U8', [1], 0, 1) };
  const read = readSafetensors(file(header, Array(1 + bytes).fill(7)));
  await expectFailure(() => read.tensors.odd, 'format', new RegExp(`'odd' has the dtype ${dtype}`));
  expect(read).toEqual({
    tensors: { plain: { data: Uint8Array.of(7), shape: [1], dtype: 'U8' } },
    metadata: {},
    skipped: { odd: dtype },
  });
});

it('widens int32 to I64 if asked', () => {
  const data = Int32Array.of(-(2 ** 31), 5);
  const written = writeSafetensors({ wide: { data, shape: [2], dtype: 'I64' }, plain: { data, shape: [2] } });
  const { wide, plain } = readSafetensors(written).tensors;
  expect([wide.dtype, wide.data, plain.dtype]).toEqual(['I64', BigInt64Array.of(-(2n ** 31n), 5n), 'I32']);
});

it('says what to pass in place of a tensor, nothing, or a detached array', async () => {
  const tensor = (await createDevice({ backend: 'cpu' })).zeros([1]);
  await expectFailure(() => writeSafetensors({ tensor }), 'dtype', /await tensor.read\(\)/);
  await expectFailure(() => writeSafetensors({ a: null }), 'dtype', /'a' must have a typed array/);
  await expectFailure(() => writeSafetensors(), 'option', /tensors must be an object/);
  await expectFailure(() => writeSafetensors({}, null), 'option', /metadata must be an object/);
  const data = new Uint8Array(8);
  structuredClone(data, { transfer: [data.buffer] });
  await expectFailure(() => writeSafetensors({ a: { data, shape: [8] } }), 'value', /detached/);
  for (const source of [data, data.buffer])
    await expectFailure(() => readSafetensors(source), 'value', /detached/);
});
