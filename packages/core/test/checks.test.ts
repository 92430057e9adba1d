import { createDevice } from '@ops/core';
import { operateOn } from '@ops/core/kernel';
import { expectFailure, onEachDevice } from '@ops/testing/suite';
import { expect, it } from 'vitest';
import { floats, ints, planTake, read, take, takePlanned } from './operators.js';

onEachDevice((device) => {
  const inputs = () => ({ values: floats(device(), 1, 2), indices: ints(device(), 1) });

  it('names a wrong input', async () => {
    const { values, indices } = inputs();
    await expectFailure(() => take(), 'option', /take: inputs must be an object/);
    await expectFailure(() => take({ values }), 'option', /take: input indices .* missing/);
    await expectFailure(
      () => take({ values, indices, index: 1 }),
      'option',
      /unknown input 'index'.*values, indices/,
    );
    await expectFailure(
      () => take({ values: new Float32Array(2), indices }),
      'option',
      /values must be a tensor.*Float32Array/,
    );
    await expectFailure(() => take({ values: indices, indices }), 'dtype', /values must be float32.*int32/);
    await expectFailure(
      () => take({ values: values.reshape([1, 2]), indices }),
      'shape',
      /values .*\[N\].*\[1, 2\]/,
    );
    await expectFailure(() => takePlanned({ plan: values, indices }), 'option', /plan from planTake/);
    indices.dispose();
    await expectFailure(() => take({ values, indices }), 'disposed', /take: indices is disposed/);
  });

  it('names a wrong option, and takes undefined as left out', async () => {
    await expectFailure(() => take(inputs(), { scale: 2 }), 'option', /unknown option 'scale'.*factor/);
    for (const factor of [0.5, 10, '2', null, Number.NaN]) {
      await expectFailure(
        () => take(inputs(), { factor }),
        'option',
        /factor must be an integer from -9 to 9/,
      );
    }
    expect(await read(take(inputs(), { factor: undefined }))).toEqual([2]);
  });

  it('does not mix devices', async () => {
    const other = await createDevice({ backend: 'cpu' });
    await expectFailure(
      () => take({ ...inputs(), indices: ints(other, 0) }),
      'device',
      /indices is on another device than values/,
    );
    await expectFailure(() => inputs().values.write(floats(other, 0)), 'device', /another device/);
  });

  it('rejects, rather than throws, in a function that waits', async () => {
    await expect(planTake({})).rejects.toMatchObject({ code: 'option' });
  });
});

it('checks the options of createDevice', async () => {
  for (const options of [
    { backend: 'cuda' },
    { limit: 'default' },
    { poolBytes: -1 },
    { onError: 1 },
    { gpuDevice: {} },
  ]) {
    await expectFailure(() => createDevice(options), 'option', new RegExp(Object.keys(options)[0]));
  }
});

it('gives advice that helps: on a detached array, a BigInt and a limit', async () => {
  using best = await createDevice();
  using plain = await createDevice({ limits: 'default' });
  const data = new Float32Array(2);
  structuredClone(data, { transfer: [data.buffer] });
  await expectFailure(() => best.tensor(data, [2]), 'value', /device.tensor: data is detached/);
  await expectFailure(() => best.zeros([2]).write(data), 'value', /tensor.write: data is detached/);
  await expectFailure(() => best.zeros([2n]), 'shape', /is \[2n \(a BigInt\)\]/);
  await expectFailure(
    () => best.zeros([2 ** 30, 4]),
    'limit',
    /; this GPU allows no more, so use backend: 'cpu'/,
  );
  await expectFailure(() => plain.zeros([2 ** 30, 4]), 'limit', /limits: 'adapter'/);
});

it("takes the CPU for 'fastest' where the adapter is software, and says so", async () => {
  using auto = await createDevice({ backend: 'auto' });
  using fastest = await createDevice({ backend: 'fastest' });
  expect(auto.backend).toBe('webgpu');
  expect(fastest.description).toBe(
    auto.gpuDevice.adapterInfo.isFallbackAdapter
      ? 'CPU reference, because the only WebGPU adapter runs in software'
      : auto.description,
  );
});

it("lets a plan's fields have any short name, such as the build gives to internal members", async () => {
  using device = await createDevice({ backend: 'cpu' });
  const letters = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_$'];
  const names = ['end', ...letters, ...letters.flatMap((first) => letters.map((second) => first + second))];
  const fields = Object.fromEntries(names.map((name) => [name, 1]));
  const plan = device.scope(() =>
    operateOn({ name: 'plan', options: [] }, device, {}, (call) =>
      call.plan({ madeBy: 'plan' }, fields, call.zeros([1], 'int32')),
    ),
  );
  plan.dispose();
  expect([plan.h, device.memory().tensors]).toEqual([1, 0]);
});
