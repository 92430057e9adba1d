import { readSafetensors } from '@ops/core/safetensors';
import { loadSplineConv } from '@ops/spline-conv';
import { download } from '@ops/testing';
import { expectFailure, useDevice } from '@ops/testing/suite';
import { expect, it } from 'vitest';
import { tensorOf } from './layers.js';

const cpu = useDevice({ backend: 'cpu' });

const STATE = {
  'net.conv.weight': tensorOf(Float32Array, Array(12).fill(1), [2, 2, 3]),
  'net.conv.lin.weight': tensorOf(Float32Array, [1, 2, 3, 4, 5, 6], [3, 2]),
  'net.conv.kernel_size': tensorOf(BigInt64Array, [2n, 1n]),
  'net.conv.is_open_spline': tensorOf(Uint8Array, [1, 0]),
};

it("loads today's key names and the older ones", async () => {
  const root = tensorOf(Float32Array, [1, 3, 5, 2, 4, 6], [2, 3]);
  const { 'net.conv.lin.weight': _, ...rootless } = STATE;
  for (const [state, prefix] of [
    [STATE, 'net.conv'],
    [{ ...rootless, 'net.conv.root': root }, 'net.conv.'],
  ]) {
    const { params, options } = loadSplineConv(cpu(), state, { prefix, aggr: 'add' });
    expect(options).toEqual({ kernelSize: [2, 1], isOpenSpline: [true, false], degree: 1, aggr: 'add' });
    expect(await download(params)).toEqual({ weight: STATE['net.conv.weight'], rootWeight: root });
  }
  expect(Object.keys(loadSplineConv(cpu(), rootless, { prefix: 'net.conv' }).params)).toEqual(['weight']);
});

it('names what is wrong with a state_dict', async () => {
  const load = (changes, options?) => () =>
    loadSplineConv(cpu(), { ...STATE, ...changes }, { prefix: 'net.conv', ...options });
  await expectFailure(load({}, { prefix: 'conv' }), 'format', /no conv.kernel_size; .* 'net.conv'/);
  await expectFailure(
    load({ 'net.conv.kernel_size': tensorOf(Int32Array, [2, 2]) }),
    'shape',
    /weight must have shape \[4,/,
  );
  await expectFailure(
    load({ 'net.conv.bias': tensorOf(Float32Array, [0]) }),
    'shape',
    /bias must have shape \[3\]/,
  );
  await expectFailure(load({}, { degre: 2 }), 'option', /unknown option 'degre'/);
});

/** Writes a safetensors file from a [dtype, shape, typed array] for each name. Our writer lacks some of the dtypes. */
function fileOf(tensors) {
  let end = 0;
  const entries = Object.entries(tensors).map(([name, [dtype, shape, data]]) => {
    end += data.byteLength;
    return [name, { dtype, shape, data_offsets: [end - data.byteLength, end] }];
  });
  const header = Buffer.from(JSON.stringify(Object.fromEntries(entries)));
  const parts = [
    BigUint64Array.of(BigInt(header.length)),
    ...Object.values(tensors).map(([, , data]) => data),
  ];
  return Buffer.concat(parts.map(({ buffer }) => Buffer.from(buffer)).toSpliced(1, 0, header));
}

const CHECKPOINT = {
  'head.scale': ['F8_E8M0', [3], new Uint8Array(3)],
  'conv.weight': ['F32', [2, 1, 1], Float32Array.of(10, 20)],
  'head.weight': ['F4', [2, 3], new Uint8Array(3)],
  'conv.bias': ['BF16', [1], Uint16Array.of(0x3fc0)],
  'conv.kernel_size': ['I64', [1], BigInt64Array.of(2n)],
  'fourier.weight': ['C64', [1], new Float32Array(2)],
  'conv.is_open_spline': ['U8', [1], Uint8Array.of(1)],
};

it('loads a layer from a checkpoint whose other layers have types that cannot be decoded', async () => {
  const { tensors } = readSafetensors(fileOf(CHECKPOINT));
  const { params, options } = loadSplineConv(cpu(), tensors, { prefix: 'conv' });
  expect(options).toEqual({ kernelSize: [2], isOpenSpline: [true], degree: 1, aggr: 'mean' });
  expect(await download(params)).toEqual({
    weight: tensorOf(Float32Array, [10, 20], [2, 1, 1]),
    bias: tensorOf(Float32Array, [1.5]),
  });
});
