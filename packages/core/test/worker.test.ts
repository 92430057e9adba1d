import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';

/** Runs a script in a worker thread of a new process, which must live on, use WebGPU itself and exit with status 0. */
async function runWorker(body) {
  const worker = `import('@ops/core').then(async ({ createDevice }) => {
    const { parentPort } = await import('node:worker_threads');
    const device = await createDevice({ onError() {} });
    const tensor = device.zeros([2 ** 20]);
    ${body}
  });`;
  const main = `
    import { Worker } from 'node:worker_threads';
    import { createDevice } from '@ops/core';
    const worker = new Worker(${JSON.stringify(worker)}, { eval: true });
    const seen = {};
    worker.on('error', (error) => (seen.error = error.message));
    worker.on('message', (message) => {
      if (message === 'terminate me') worker.terminate();
      else if (message === 'stop me') worker.postMessage('stop');
      else seen.message = message;
    });
    seen.code = await new Promise((resolve) => worker.on('exit', resolve));
    const [read] = await (await createDevice()).tensor([7], [1]).read();
    console.log(JSON.stringify({ ...seen, read }));`;
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', main]);
  const { read, ...seen } = JSON.parse(stdout);
  expect(read).toBe(7);
  return seen;
}

it.each([
  [
    'an uncaught error',
    "setTimeout(() => { tensor.read(); throw new Error('oops'); });",
    { code: 1, error: 'oops' },
  ],
  ['an unhandled rejection', "tensor.read(); throw new Error('oops');", { code: 1, error: 'oops' }],
  ['process.exit', 'tensor.read(); process.exit(3);', { code: 3 }],
  ['process.exit after dispose', 'tensor.read(); device.dispose(); process.exit(3);', { code: 3 }],
  [
    'a message that asks it to exit',
    `parentPort.once('message', () => process.exit(3));
    parentPort.postMessage('stop me');
    for (;;) await tensor.read();`,
    { code: 3 },
  ],
])('outlives a worker that ends by %s, with a read pending', async (_, body, expected) => {
  expect(await runWorker(body)).toEqual(expected);
});

it('outlives a worker that is terminated after sync', async () => {
  const body = `await device.sync(); parentPort.postMessage('terminate me'); setInterval(() => {}, 1000);`;
  expect(await runWorker(body)).toEqual({ code: 1 });
});

it("leaves the worker's own uses of setImmediate as they are", async () => {
  const seen = await runWorker(`
    const { promisify } = await import('node:util');
    clearImmediate(setImmediate(() => process.exit(4)));
    const passed = await new Promise((resolve) => setImmediate(resolve, 'passed'));
    parentPort.postMessage([passed, await promisify(setImmediate)('promised')]);
    setImmediate(function () { parentPort.postMessage('ran on exit'); });
    process.exit(3);`);
  expect(seen).toEqual({ code: 3, message: ['passed', 'promised'] });
});
