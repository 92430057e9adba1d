import { createDevice } from '@ops/core';
import { feConv, feConvBackward, h8Types, loadFilters, stiffnessFilters } from '@ops/fe-conv';
import { assertClose, Random, run } from '@ops/testing';
import {
  crampedDevice,
  expectFailure,
  expectGradients,
  expectReference,
  onEachDevice,
  useDevice,
} from '@ops/testing/suite';
import { describe, expect, it } from 'vitest';

const cpu = await createDevice({ backend: 'cpu' });
const STEEL = { youngsModulus: 210, poissonRatio: 0.3, voxelSize: [1, 2, 0.5] };

function model(typeCount, batch, cases, ...grid) {
  const random = new Random(typeCount + cases);
  const shape = [batch, 3 * cases, ...grid];
  const inputs = {
    u: random.uniform(shape),
    types: random.integers([batch, 1, ...grid], typeCount),
    filters: random.uniform([typeCount, 3, 3, 27]),
  };
  return { inputs, all: { ...inputs, gradOut: random.uniform(shape) } };
}

async function expectBoth(device, boundary, ...sizes) {
  const { inputs, all } = model(...sizes);
  await expectReference(device, feConv, inputs, { boundary });
  await expectReference(device, feConvBackward, all, { boundary });
}

it.each(['periodic', 'open'])('has the gradient of its %s forward', (boundary) =>
  expectGradients(feConv, feConvBackward, model(3, 1, 1, 2, 1, 3).all, { boundary }),
);

describe('on WebGPU', () => {
  const device = useDevice({ limits: 'default' });
  it.each([
    ['periodic', 1, 1, 1, 1, 1, 1],
    ['open', 1, 3, 1, 1, 2, 1],
    // Two slices of load cases, which overlap.
    ['open', 300, 2, 7, 3, 4, 5],
    // Enough nodes for runs of two, and a last run of one.
    ['periodic', 5, 1, 1, 65, 64, 64],
    ['open', 3, 0, 1, 2, 2, 2],
    ['open', 3, 2, 0, 2, 2, 2],
    ['periodic', 0, 2, 1, 2, 0, 2],
  ])('matches the %s reference with %i types, %i items and %i cases on [%i, %i, %i]', (...args) =>
    expectBoth(device(), ...args),
  );

  it.each([
    ['open', 2, 0, 3, 1],
    ['periodic', 2, 0, 3, 1],
    ['open', 3, 1, 1, 1],
    ['periodic', 2, 17, 1, 31],
  ])('types %s voxels of [%i, %i, %i, %i]', async (boundary, ...shape) => {
    const voxels = new Random(1).integers(shape, 3);
    voxels.data = voxels.data.map((value) => value - 1);
    await expectReference(device(), h8Types, { voxels }, { boundary });
  });
});

describe('at the binding limit', () => {
  const device = useDevice(() => crampedDevice(19_440));
  it('runs with a table that just fits', () => expectBoth(device(), 'periodic', 20, 1, 1, 3, 4, 5));
});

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
  [{ voxelSize: [1, 1] }, /voxelSize must be an array of 3/],
])('refuses the material %j', (change, message) =>
  expectFailure(() => stiffnessFilters(cpu, { ...STEEL, ...change }), 'option', message),
);

onEachDevice((device) => {
  it.each([5, -1])('names the first node of type %i, with 5 types', async (type) => {
    const { inputs, all } = model(5, 2, 1, 7, 8, 9);
    inputs.types.data.fill(type, 586);
    const message = /types\[1, 0, 1, 1, 1\] \(element 586\) is outside the range 0 to 4/;
    await expectFailure(() => run(device(), feConv, inputs), 'index', message);
    await expectFailure(() => run(device(), feConvBackward, all), 'index', message);
  });

  it('refuses channels that are no whole load cases', async () => {
    const { inputs } = model(5, 1, 2, 2, 2, 2);
    const u = new Random(1).uniform([1, 4, 2, 2, 2]);
    await expectFailure(
      () => run(device(), feConv, { ...inputs, u }),
      'shape',
      /u must have 3 channels for each load case, but has 4/,
    );
  });
});
