import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';

/** Runs a script in a process of its own, which must exit by itself with status 0, and parses what it prints. */
async function runScript(body, env = {}) {
  const script = `
    import { createDevice } from '@ops/core';
    import { operate } from '@ops/core/kernel';
    const collect = async () => { for (let i = 0; i < 5; i++) { gc(); await new Promise((done) => setTimeout(done, 20)); } };
    const print = (value) => console.log(JSON.stringify(value));
    ${body}`;
  const args = ['--expose-gc', '--input-type=module', '--eval', script];
  const { stdout } = await promisify(execFile)(process.execPath, args, {
    env: { ...process.env, ...env },
    timeout: 60_000,
  });
  return JSON.parse(stdout);
}

it('frees forgotten tensors and plans, but never recycles a buffer that was handed out', async () => {
  const result = await runScript(`
    const device = await createDevice();
    const [buffer, view] = (() => {
      for (let i = 0; i < 50; i++) device.tensor([0, 0], [2]);
      device.scope(() => [device.zeros([2]), device.keep(device.zeros([2]))]);
      device.scope(() => operate({ name: 'plan', inputs: ['x'], options: [] }, { x: device.zeros([2]) }, {}, (call) =>
        call.plan({ madeBy: 'plan' }, {}, [call.zeros(call.inputs.float('x', [2]).shape, 'int32')])));
      const tensor = device.tensor([7, 8], [2]);
      return [tensor.buffer, tensor.reshape([2, 1])];
    })();
    await collect();
    view.dispose();
    const { tensors, liveBytes } = device.memory();
    for (let i = 0; i < 60; i++) device.tensor([1, 1], [2]);
    await collect();
    device.trim();
    print([tensors, liveBytes, ...(await device.wrap(buffer, [2], 'float32').read())]);`);
  expect(result).toEqual([0, 0, 7, 8]);
});

it.each([
  ['an undisposed device', ''],
  ['a disposed device', 'device.dispose();'],
  ['a destroyed device', 'device.gpuDevice.destroy();'],
  ['a pending read', 'busy.read();'],
  ['a call of process.exit', 'busy.read(); process.exit();'],
])('exits with status 0, with work in flight and %s', async (_, ending) => {
  const result = await runScript(`
    const device = await createDevice({ onError() {} });
    const busy = device.zeros([2 ** 22]);
    busy.write(new Float32Array(2 ** 21));
    print('done');
    ${ending}`);
  expect(result).toBe('done');
});

it.runIf(process.platform === 'linux')("says how to get an adapter, and 'auto' takes the CPU", async () => {
  const result = await runScript(
    `const { code, message } = await createDevice().catch((error) => error);
    const { backend, description } = await createDevice({ backend: 'auto' });
    print({ code, message, backend, description });`,
    { VK_ICD_FILENAMES: '/none.json', VK_DRIVER_FILES: '/none.json' },
  );
  expect(result).toEqual({
    code: 'unavailable',
    message: expect.stringMatching(/VK_ICD_FILENAMES/),
    backend: 'cpu',
    description: 'CPU reference, because no WebGPU adapter was found',
  });
});

it('lets the collector free forgotten tensors of the CPU backend, without a turn of the event loop', async () => {
  const heldBytes = await runScript(`
    const device = await createDevice({ backend: 'cpu' });
    for (let i = 0; i < 50; i++) await device.zeros([2 ** 20]).read({ length: 1 });
    gc();
    gc();
    print(process.memoryUsage().arrayBuffers);`);
  expect(heldBytes).toBeLessThan(5 * 4 * 2 ** 20);
});

it('waits for a kernel that compiles in the background before it exits', async () => {
  const result = await runScript(`
    const device = await createDevice();
    const { gpuDevice } = device;
    const [compile, destroy] = [gpuDevice.createComputePipelineAsync, gpuDevice.destroy];
    gpuDevice.destroy = () => print(destroy.call(gpuDevice) ?? 'destroyed');
    gpuDevice.createComputePipelineAsync = (descriptor) => {
      queueMicrotask(() => process.exit());
      return compile.call(gpuDevice, descriptor);
    };
    await device.prepare(() => device.zeros([1]));`);
  expect(result).toBe('destroyed');
});
