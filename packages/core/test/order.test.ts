// Random programs, whose reads must give on a GPU what they give on the CPU backend, where nothing is deferred.
import { createDevice } from '@ops/core';
import { forAll, useDevice } from '@ops/testing/suite';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { planTake, take } from './operators.js';

const SLOTS = 4;
const slot = fc.nat(SLOTS - 1);
const KINDS = ['make', 'zeros', 'write', 'copy', 'take', 'wait', 'view', 'read', 'peek', 'poke', 'alias'];

const { steps } = fc.letrec((tie) => ({
  steps: fc.array(
    fc.oneof(
      { maxDepth: 2 },
      {
        weight: 8,
        arbitrary: fc.record({ kind: fc.constantFrom(...KINDS), to: slot, from: slot, at: fc.nat(4) }),
      },
      { weight: 1, arbitrary: fc.record({ kind: fc.constant('scope'), steps: tie('steps') }) },
    ),
    { maxLength: 24, size: 'max' },
  ),
}));

/** Runs a program without ever waiting, and then gives the first elements of each read. */
async function interpret(device, program, length) {
  const gpu = device.gpuDevice;
  const reads = [];
  let serial = 0;
  const fresh = (count) => new Float32Array(count).fill(++serial).fill(-serial, 0, 1);
  const slots = Array.from({ length: SLOTS }, () => device.tensor(fresh(length), [length]));
  const indices = device.tensor(Int32Array.of(3, 0, 4), [3]);
  const head = async (tensor) => [...(await tensor.read({ length: Math.min(tensor.size, 8) }))];
  const replace = (to, tensor) => {
    slots[to].dispose();
    slots[to] = device.keep(tensor);
  };
  const borrowing = (tensor, use) => {
    using alias = gpu ? device.wrap(tensor.buffer, tensor.shape, 'float32') : tensor.reshape(tensor.shape);
    return use(alias);
  };
  const takeInto = (to, values, offset) => {
    using taken = take({ values, indices });
    slots[to].write(taken, { offset });
  };

  const actions = {
    make: ({ to }) => replace(to, device.tensor(fresh(length), [length])),
    zeros: ({ to }) => replace(to, device.zeros([length])),
    view: ({ to, from }) => replace(to, slots[from].reshape([length])),
    write: ({ to, at }) => slots[to].write(fresh(length - at), { offset: at }),
    copy: ({ to, from }) => slots[to].write(slots[from]),
    take: ({ to, from, at }) => takeInto(to, slots[from], at),
    alias: ({ to, from, at }) => borrowing(slots[from], (alias) => takeInto(to, alias, at)),
    read: ({ from }) => reads.push(head(slots[from])),
    peek: ({ from }) => reads.push(borrowing(slots[from], head)),
    // Straight into the buffer, as another library would.
    poke: ({ to, at }) =>
      gpu
        ? gpu.queue.writeBuffer(slots[to].buffer, 4 * at, fresh(2))
        : slots[to].write(fresh(2), { offset: at }),
    wait: ({ from }) =>
      reads.push(
        planTake({ values: slots[from], indices }).then((plan) =>
          head(plan.taken).finally(() => plan.dispose()),
        ),
      ),
    scope: (step) => device.scope(() => runAll(step.steps)),
  };
  const runAll = (list) => {
    for (const step of list) actions[step.kind](step);
  };
  runAll(program);
  reads.push(...slots.map(head));
  for (const tensor of [...slots, indices]) tensor.dispose();
  return Promise.all(reads);
}

const cpu = await createDevice({ backend: 'cpu' });

describe.each([
  ['small tensors', {}, 8, 150],
  ['no pool', { poolBytes: 0 }, 8, 50],
  ['tensors large enough to be staged', {}, 600_000, 12],
])('with %s', (_, options, length, runs) => {
  const device = useDevice(options);

  it('writes, reads, lends and disposes as the program reads', () =>
    forAll(steps, { runs }, async (program) => {
      expect(await interpret(device(), program, length)).toEqual(await interpret(cpu, program, length));
      expect(device().memory()).toMatchObject({ tensors: 0, liveBytes: 0 });
    }));
});

it('does so too while its kernels compile in the background', async () => {
  using owner = await createDevice();
  await forAll(steps, { runs: 30 }, async (drawn) => {
    using cold = await createDevice({ gpuDevice: owner.gpuDevice });
    const program = [{ kind: 'wait', from: 0 }, ...drawn];
    expect(await interpret(cold, program, 8)).toEqual(await interpret(cpu, program, 8));
  });
});
