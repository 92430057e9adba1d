import { drawImage, fromPixels, interpolateFrame, toPixels } from '@ops/interp-warp';
import { run } from '@ops/testing';
import { expectFailure, expectReference } from '@ops/testing/suite';
import { expect, it } from 'vitest';
import { onEachBackend } from './devices.js';
import { scene, WILD } from './scenes.js';

const row = (planes, value) => ({
  data: Float32Array.from({ length: 16 * planes }, (_, i) => value(i % 16, i >> 4)),
  shape: [1, planes, 1, 16],
});

onEachBackend((device) => {
  it('moves a spot part of the way, with or without the reverse flow', async () => {
    const spot = (at) => row(1, (x) => Number(x === at));
    const steady = (u) => row(2, (_, axis) => (axis ? 0 : u));
    const inputs = { frame0: spot(5), frame1: spot(9), flow: steady(4) };
    for (const given of [inputs, { ...inputs, reverseFlow: steady(-4) }]) {
      const { out } = await run(device(), interpolateFrame, given, { t: 0.25 });
      expect(Math.max(...out.data.map((value, x) => Math.abs(value - spot(6).data[x])))).toBeLessThan(1e-6);
    }
  });

  it('matches the reference, gives copies at the ends, and stays finite', async () => {
    const { image, gradOut, flow, depth, gradProjected } = scene([2, 3, 9, 11]);
    flow.data.set([...WILD, 1e10]);
    const inputs = { frame0: image, frame1: gradOut, flow, depth0: depth };
    await expectReference(device(), interpolateFrame, {
      ...inputs,
      reverseFlow: gradProjected,
      depth1: depth,
    });
    for (const t of [0.5, 1e-12, 1e-60]) await expectReference(device(), interpolateFrame, inputs, { t });
    expect((await run(device(), interpolateFrame, inputs, { t: 0 })).out.data).toEqual(image.data);
    expect((await run(device(), interpolateFrame, inputs, { t: 1 })).out.data).toEqual(gradOut.data);
  });

  it('names what is wrong', async () => {
    const { image, flow, depth } = scene([1, 3, 4, 5]);
    const call = (more, options?) => () =>
      run(device(), interpolateFrame, { frame0: image, frame1: image, flow, ...more }, options);
    for (const t of [-0.1, 1.5, Number.NaN, '0.5'])
      await expectFailure(call({}, { t }), 'option', /t must be a number from 0 to 1/);
    await expectFailure(call({ frame1: flow }), 'shape', /frame1 .* C = 3 as in frame0/);
    await expectFailure(call({ depth1: depth }), 'option', /depth1 .* reverseFlow/);
  });

  it('turns every byte into a float and back, from any offset', async () => {
    const data = Uint8Array.from({ length: 1025 }, (_, i) =>
      i % 4 ? (i >> 2) + 85 * (i % 4) : 255,
    ).subarray(1);
    const { tensors } = device().memory();
    const image = fromPixels(device(), { data, width: 32, height: 8 });
    expect([image.shape, device().memory().tensors]).toEqual([[1, 3, 8, 32], tensors + 1]);
    expect((await image.read())[256 + 3]).toBeCloseTo(data[4 * 3 + 1] / 255, 6);
    expect(await toPixels(image)).toEqual({ data: new Uint8ClampedArray(data), width: 32, height: 8 });
  });

  it('fills an array that it is given, at any offset, and nothing round it', async () => {
    const image = device().tensor([0, 1, 0.2, 0.4, 0.6, 0.8], [1, 3, 1, 2]);
    const [{ data }] = await Promise.all([image].map(toPixels));
    expect([...data]).toEqual([0, 51, 153, 255, 255, 102, 204, 255]);
    for (const Bytes of [Uint8Array, Uint8ClampedArray]) {
      for (const offset of [0, 1, 4]) {
        const all = new Bytes(13).fill(7);
        const into = all.subarray(offset, offset + 8);
        expect((await toPixels(image, { into })).data).toBe(into);
        expect([...all]).toEqual(
          Array(13)
            .fill(7)
            .toSpliced(offset, 8, ...data),
        );
      }
    }
    await expectFailure(() => toPixels(image, { into: new Uint8Array(9) }), 'shape', /into has 9 bytes.*2x1/);
    await expectFailure(() => toPixels(image, { into: new Int32Array(2) }), 'dtype', /into must be RGBA/);
    structuredClone(data, { transfer: [data.buffer] });
    await expectFailure(() => toPixels(image, { into: data }), 'value', /into is detached/);
  });

  it('clamps on the way out, and refuses what is not RGBA', async () => {
    const { data } = await toPixels(
      device().tensor([-1, 2, Number.NaN, Infinity, -Infinity, 0.6], [1, 3, 1, 2]),
    );
    expect([...data]).toEqual([0, 0, 0, 255, 255, 255, 153, 255]);
    await expectFailure(() => toPixels(device().zeros([1, 2, 1, 1])), 'shape', /\[1, 3, H, W\]/);
    await expectFailure(
      () => fromPixels(device(), { data: new Uint8Array(6), width: 2, height: 1 }),
      'shape',
      /6 bytes.*2x1/,
    );
    await expectFailure(
      () => fromPixels(device(), { data: new Float32Array(4), width: 1, height: 1 }),
      'dtype',
      /RGBA bytes/,
    );
  });

  it('refuses pixels that are detached or of the wrong kind', async () => {
    const data = new Uint8Array(4);
    const from = (source) => () => fromPixels(device(), source);
    for (const width of [undefined, '1', 1n, Symbol(), -1])
      await expectFailure(from({ data, width, height: 1 }), 'shape', /whole numbers/);
    for (const source of [undefined, null, 'frame.png', data, device().zeros([1, 3, 1, 1])])
      await expectFailure(from(source), 'option', /source must be an image/);
    await expectFailure(() => toPixels({ data, width: 1, height: 1 }), 'option', /must be a tensor/);
    await expectFailure(() => drawImage(device().zeros([1, 3, 1, 1]), null), 'option', /canvas/);
    structuredClone(data, { transfer: [data.buffer] });
    for (const width of [0, 1])
      await expectFailure(from({ data, width, height: 1 }), 'value', /source.data is detached/);
  });

  it('refuses what is not a device', () =>
    expectFailure(
      () => fromPixels({}, { data: new Uint8Array(4), width: 1, height: 1 }),
      'option',
      /^fromPixels: device must be a device/,
    ));
});
