import { readSafetensors, writeSafetensors } from '@ops/core/safetensors';
import { damaged, fuzz } from '@ops/testing/fuzz';
import { forAll } from '@ops/testing/suite';
import fc from 'fast-check';
import { expect, it } from 'vitest';

const READER = { module: new URL('../dist/safetensors.js', import.meta.url), name: 'readSafetensors' };
const NAMES = [
  '__proto__',
  'constructor',
  'toString',
  'toJSON',
  'then',
  'length',
  '',
  '4294967294',
  '\ud800',
  '[{"\\',
];
const TOKENS = ['null', '[]', '{}', '"', '"__proto__":{},', '{"constructor":{"name":{"toString":0}}}'];

const entry = (dtype, shape, begin, end) => JSON.stringify({ dtype, shape, data_offsets: [begin, end] });
const HEADER = `{"__metadata__":{"__proto__":"x"},"a":${entry('F32', [2, 2], 0, 16)},"__proto__":${entry('BF16', [4], 16, 24)},"c":${entry('I64', [0, 3], 24, 24)}}`;

function file(header, bodyBytes = 24) {
  const bytes = Buffer.concat([Buffer.alloc(8), Buffer.from(header, 'latin1'), Buffer.alloc(bodyBytes, 1)]);
  bytes.writeBigUInt64LE(BigInt(header.length));
  return bytes;
}

const headerOf = (count, entryAt) => `{${Array.from({ length: count }, (_, i) => `"${i}":${entryAt(i)}`)}}`;

it('reads a damaged safetensors file, or refuses it', () => {
  const files = fc.oneof(
    damaged(HEADER, TOKENS).map((header) => file(header)),
    damaged(file(HEADER).toString('latin1')).map((text) => Buffer.from(text, 'latin1')),
  );
  const examples = [
    file(`{"a":${'['.repeat(4e6)}${']'.repeat(4e6)}}`),
    file(`{"a":[${'{},'.repeat(3e6)}{}]}`),
    file(`{"a":{"dtype":${TOKENS.at(-1)}}}`),
    file(`{"a":${entry('U8', [0, 1e300], 0, 0)}}`),
    file(
      headerOf(2000, () => entry('F8_E5M2', [1e6], 0, 1e6)),
      1e6,
    ),
    file(HEADER).fill(0xff, 0, 8),
  ];
  return fuzz(
    READER,
    fc.tuple(files),
    { runs: 1000, examples: examples.map((bytes) => [bytes]) },
    ({ tensors, metadata }, [bytes]) => {
      let elements = 0;
      for (const { data, shape } of Object.values(tensors)) {
        expect(shape.every(Number.isSafeInteger)).toBe(true);
        expect(data.length).toBe(shape.includes(0) ? 0 : shape.reduce((size, length) => size * length, 1));
        elements += data.length;
      }
      expect(elements).toBeLessThan(bytes.length);
      expect(Object.values(metadata).filter((value) => typeof value !== 'string')).toEqual([]);
    },
  );
});

it('reads the tersest header, and one whose strings are full of brackets', () => {
  const terse = file(headerOf(20_000, () => entry('I8', [0], 0, 0)));
  expect(Object.keys(readSafetensors(terse).tensors)).toHaveLength(20_000);
  const metadata = { config: '\\"[{'.repeat(20_000) };
  expect(readSafetensors(writeSafetensors({}, metadata)).metadata).toEqual(metadata);
});

it('keeps any name as data, in tensors and in metadata', () => {
  const name = fc.oneof(fc.constantFrom(...NAMES), fc.string({ unit: 'binary' }));
  return forAll(fc.uniqueArray(name), { runs: 50, examples: [NAMES] }, (names) => {
    const named = (valueAt) => Object.fromEntries(names.map((name, i) => [name, valueAt(i)]));
    const written = {
      tensors: named((i) => ({ data: Int32Array.of(i), shape: [], dtype: 'I32' })),
      metadata: named(String),
    };
    for (const [part, read] of Object.entries(
      readSafetensors(writeSafetensors(written.tensors, written.metadata)),
    )) {
      expect(Object.entries(read)).toEqual(Object.entries(written[part]));
      expect(Object.getPrototypeOf(read) === Object.prototype).toBe(true);
    }
  });
});
