import { createDevice, type Tensor } from '@ops/core';
import { expect, it } from 'vitest';
import { assertSameBits } from '../compare.js';
import type { DeviceOf } from '../devices.js';
import { disposeResult, download, type HostTensors, upload } from '../host.js';
import { gpuOf, invoke, load, type Sample, settle } from './sample.js';

const STORAGE_AND_COPIES = 0x8c;

export function testOrder(device: DeviceOf, sample: Sample, expected: () => HostTensors): void {
  it('sees its inputs as they were at the call', async () => {
    const loaded = await load(device(), sample);
    const result = await device().scope(() => {
      const called = invoke(sample, loaded);
      for (const name in sample.inputs) {
        const tensor = loaded[name] as Tensor;
        tensor.write(new Int8Array(tensor.size).fill(-7));
      }
      return called;
    });
    assertSameBits(expected(), await download(result));
    disposeResult([loaded, result]);
  });

  it('leaves nothing behind in a scope that throws', async () => {
    const loaded = await load(device(), sample);
    let called: unknown;
    const body = (): never => {
      called = invoke(sample, loaded);
      throw new RangeError('in the scope');
    };
    expect(() => device().scope(body)).toThrow(RangeError);
    // What a promise gives belongs to no scope.
    disposeResult([loaded, called instanceof Promise ? await called : {}]);
  });

  it('takes borrowed buffers with no room to spare, and leaves them as they were', async () => {
    const loaded = await load(device(), sample);
    const [borrowed, watched]: Record<string, Tensor>[] = [{}, {}];
    for (const name in sample.inputs) {
      using tensor = loaded[name] as Tensor;
      const buffer = gpuOf(device()).createBuffer({ size: 4 * tensor.size, usage: STORAGE_AND_COPIES });
      watched[name] = device().wrap(buffer, tensor.shape, tensor.dtype);
      watched[name].write(tensor);
      borrowed[name] = watched[name].reshape(tensor.shape);
    }
    assertSameBits(expected(), await settle(sample, { ...loaded, ...borrowed }));
    const originals = upload(device(), sample.inputs);
    assertSameBits(await download(originals), await download(watched));
    disposeResult([originals, watched]);
  });

  it('runs twice at once, and on two devices at once', async () => {
    using other = await createDevice({ gpuDevice: gpuOf(device()) });
    const calls = await Promise.all([device(), other, device()].map((on) => load(on, sample)));
    for (const results of await Promise.all(calls.map((loaded) => settle(sample, loaded)))) {
      assertSameBits(expected(), results);
    }
  });
}
