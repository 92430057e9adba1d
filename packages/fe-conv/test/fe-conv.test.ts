import { createDevice } from '@ops/core';
import { feConv, feConvBackward, h8Types, loadFilters, stiffnessFilters } from '@ops/fe-conv';
import { assertClose, Random, run } from '@ops/testing';
import { expectFailure, useDevice } from '@ops/testing/suite';
import { describe, expect, it } from 'vitest';
import { model, STENCIL } from './models.js';

const cpu = await createDevice({ backend: 'cpu' });
const STEEL = { youngsModulus: 210, poissonRatio: 0.3, voxelSize: [1, 2, 0.5] };

it("gives upstream's layout: the open product of a wrapped field, folded, is the periodic one", async () => {
  const random = new Random(2);
  const [voxels, u] = [random.integers([1, 3, 3, 3], 2), random.uniform([1, 3, 3, 3, 3])];
  const periodicOf = (at) =>
    [64, 16, 4, 1].reduce((index, stride) => 3 * index + ((Math.floor(at / stride) % 4) % 3), 0);
  const product = (boundary) => (inputs) => {
    const filters = stiffnessFilters(cpu, STEEL);
    return feConv(
      { u: inputs.u, types: h8Types({ voxels: inputs.voxels }, { boundary }), filters },
      { boundary },
    );
  };
  const wrapped = {
    data: new Float32Array(192).map((_, at) => u.data[periodicOf(at)]),
    shape: [1, 3, 4, 4, 4],
  };
  const { out } = await run(cpu, product('open'), { voxels, u: wrapped });
  const folded = { data: new Float64Array(81), shape: u.shape };
  for (const [at, force] of out.data.entries()) folded.data[periodicOf(at)] += force;
  assertClose(await run(cpu, product('periodic'), { voxels, u }), { out: folded }, 1e-6);
});

it('makes tables in float64 on request, with no load inside a material', async () => {
  const loads = await loadFilters(cpu, { ...STEEL, dtype: 'float64' }).read();
  expect(loads).toBeInstanceOf(Float64Array);
  expect([...loads.slice(0, 18), ...loads.slice(-18)]).toEqual(new Array(36).fill(0));
});

it.each([
  [{ youngsModulus: 0 }, /youngsModulus must be a finite number above 0, but is 0/],
  [{ youngsModulus: undefined }, /youngsModulus .* is missing/],
  [{ poissonRatio: 0.5 }, /poissonRatio must be a number above -1 and below 0.5/],
  [{ poissonRatio: '0.3' }, /poissonRatio .* is '0.3'/],
  [{ youngsModulus: 1e39 }, /give a table beyond float32/],
  [{ voxelSize: [1e200, 1e200, 1e200], dtype: 'float64' }, /give a table beyond float64/],
  [{ voxelSize: [1, 1] }, /voxelSize must be an array of 3/],
])('refuses the material %j', (change, message) =>
  expectFailure(() => stiffnessFilters(cpu, { ...STEEL, ...change }), 'option', message),
);

describe.each([{ backend: 'cpu' }, { limits: 'default' }])('with %j', (deviceOptions) => {
  const device = useDevice(deviceOptions);

  it.each([5, -1])('names the first node of type %i, with 5 types', async (type) => {
    const { inputs, all } = model(5, STENCIL, [2, 3, 7, 8, 9]);
    inputs.types.data.fill(type, 586);
    const message = /types\[1, 0, 1, 1, 1\] \(element 586\) is outside the range 0 to 4/;
    await expectFailure(() => run(device(), feConv, inputs), 'index', message);
    await expectFailure(() => run(device(), feConvBackward, all), 'index', message);
  });

  it('refuses channels that are no whole load cases', async () => {
    const { inputs } = model(5, STENCIL, [1, 6, 2, 2, 2]);
    const u = new Random(1).uniform([1, 4, 2, 2, 2]);
    await expectFailure(
      () => run(device(), feConv, { ...inputs, u }),
      'shape',
      /u must have 3 channels for each load case, but has 4/,
    );
  });
});
