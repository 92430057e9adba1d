import { computeEQEt, computeEtv, computeEv, planBlockE } from '@ops/schur-e';
import { assertClose, download, run, upload } from '@ops/testing';
import { expectFailure, onEachGpu, useDevice } from '@ops/testing/suite';
import { describe, expect, it } from 'vitest';
import { blockE } from './block-e.js';
import { graph } from './graphs.js';

const cpu = useDevice({ backend: 'cpu' });

onEachGpu((device) => {
  it('refuses frames too far apart for its tables, and leaks nothing', async () => {
    const column = (...values) => ({ data: new Int32Array(values), shape: [2] });
    const edges = { ii: column(0, 2e7), jj: column(0, 1), kk: column(0, 2e9) };
    const { tensors } = device().memory();
    await expectFailure(
      () => run(device(), planBlockE, edges, { patchesPerFrame: 100, t0: 0, t1: 2 }),
      'limit',
      /planBlockE: .*bytes/,
    );
    await device().sync();
    expect(device().memory().tensors).toBe(tensors);
  });
});

it("has the dense product's nonzero blocks in the sparse one", async () => {
  const { inputs, options } = await graph(20, 0, 9, 4, 1, 8);
  const { eqet, sparseBlocks, sparseValues } = await run(cpu(), blockE, inputs, options);
  const data = new Float32Array(42 * 42);
  for (const [at, value] of sparseValues.data.entries()) {
    const [row, column] = sparseBlocks.data.subarray(2 * Math.floor(at / 36));
    data[(6 * row + (Math.floor(at / 6) % 6)) * 42 + 6 * column + (at % 6)] = value;
  }
  expect(sparseBlocks.shape[0]).toBeLessThan(49);
  assertClose({ eqet }, { eqet: { data, shape: [42, 42] } }, 0);
});

it('has products that agree with each other in float64', async () => {
  const { inputs, options } = await graph(80, 0, 6, 4, 1, 5);
  const { eqet, etv } = await run(cpu(), blockE, inputs, options, 'float64');
  const v = { ...etv, data: etv.data.map((value, column) => value * inputs.q.data[column]) };
  const { ev } = await run(cpu(), blockE, { ...inputs, v }, options, 'float64');
  const data = ev.data.map((_, row) =>
    [...inputs.w.data].reduce((sum, w, column) => sum + eqet.data[24 * row + column] * w, 0),
  );
  assertClose({ ev }, { ev: { data, shape: [24] } }, 1e-14);
});

describe.each([{ backend: 'cpu' }, { limits: 'default' }])('with %j', (deviceOptions) => {
  const device = useDevice(deviceOptions);

  it('takes a snapshot of the edges at the call', async () => {
    const { pattern, options } = await graph(40, 0, 5, 2, 0, 5);
    const edges = upload(device(), pattern);
    const pending = planBlockE(edges, options);
    for (const tensor of Object.values(edges)) {
      tensor.write(new Int32Array(40).fill(-1));
      tensor.dispose();
    }
    assertClose(await download(await pending), await run(cpu(), planBlockE, pattern, options), 0);
  });

  it.each([
    ['ii', -1, /ii\[270\] is negative/],
    ['jj', -1, /jj\[270\] is negative/],
    ['kk', -1, /kk\[270\] is negative/],
    ['kk', 2 ** 31 - 1, /edge 270, patch kk\[270\] is not of frame ii\[270\]/],
  ])('names the first edge whose %s is %i', async (name, value, message) => {
    const { pattern, options } = await graph(600, 0, 5, 2, 0, 5);
    pattern[name].data[270] = value;
    pattern.ii.data[500] = -1;
    const { tensors } = device().memory();
    await expectFailure(() => run(device(), planBlockE, pattern, options), 'index', message);
    expect(device().memory().tensors).toBe(tensors);
  });

  it('names what is wrong', async () => {
    const { inputs, options } = await graph(40, 0, 5, 2, 1, 4);
    const { ii, jj, kk, values, q, w } = upload(device(), inputs);
    await expectFailure(
      () => planBlockE({ ii, jj, kk }, { ...options, t1: 0 }),
      'option',
      /t1 .* from 1 up, but is 0/,
    );
    await expectFailure(
      () => planBlockE({ ii, jj, kk }, { t0: 0, t1: 1 }),
      'option',
      /patchesPerFrame .* missing/,
    );
    await expectFailure(
      () => planBlockE({ ii, jj, kk: device().zeros([3], 'int32') }, options),
      'shape',
      /kk .* E = 40/,
    );
    const plan = await planBlockE({ ii, jj, kk }, options);
    expect(computeEtv({ plan, values, w }, options).shape).toEqual(plan.patches.shape);
    await expectFailure(
      () => computeEtv({ plan, values, w }, { t0: 0 }),
      'option',
      /t0 must be 1, as in the plan/,
    );
    await expectFailure(() => computeEv({ plan, values, v: w }), 'shape', /computeEv: v .*\[18\]/);
    await expectFailure(() => computeEQEt({ plan, values: q, q }), 'shape', /computeEQEt: values/);
    await expectFailure(() => computeEQEt({ values, q }), 'option', /plan from planBlockE, but is missing/);
  });
});
