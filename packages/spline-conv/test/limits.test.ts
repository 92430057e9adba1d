import { createDevice } from '@ops/core';
import {
  cartesianPseudo,
  inDegreePseudo,
  meshEdges,
  planGraph,
  splineBasis,
  splineBasisBackward,
  splineConv,
  splineConvBackward,
  splineWeighting,
  splineWeightingBackward,
} from '@ops/spline-conv';
import { assertClose, Random, run } from '@ops/testing';
import { mapEach, mapped, quarters, repeated } from '@ops/testing/copies';
import { crampedDevice, expectFailure, expectRefusal, requireHardware, useDevice } from '@ops/testing/suite';
import { describe, expect, it } from 'vitest';
import { tensorOf } from './layers.js';

const cpu = await createDevice({ backend: 'cpu' });
const gpu = useDevice({ limits: 'default' });
const cramped = useDevice(() => crampedDevice(2 ** 12));

const SUMMED = ['gradWeight', 'gradRootWeight', 'gradBias'];
const SHARED = ['weight', 'rootWeight', 'bias', 'positions'];

/** Runs an operator on `copies` of a small problem. Those of a graph share no node. */
async function expectCopies(device, operator, inputs, options, copies) {
  const nodes = inputs.x?.shape[0] ?? 0;
  const large = mapEach(inputs, (tensor, name) => {
    if (name === 'edgeIndex') return repeated(tensor, copies, 1, nodes);
    return SHARED.includes(name) ? tensor : repeated(tensor, copies);
  });
  const expected = mapEach(await run(cpu, operator, inputs, options), (tensor, name) =>
    SUMMED.includes(name) ? mapped(tensor, (value) => value * copies) : repeated(tensor, copies),
  );
  assertClose(await run(device, operator, large, options), expected, 1e-5);
}

// With 128 MiB, each of these takes more than 65,535 workgroups.
describe.each([
  ['4 KiB', cramped, 2 ** 10],
  ['128 MiB', gpu, 2 ** 25],
])('with tensors that fill bindings of %s', (_, device, floats) => {
  const onDevice = (context) => {
    if (device === gpu) requireHardware(device(), context);
    return device();
  };

  it('makes a basis and its gradient', async (context) => {
    const [on, random] = [onDevice(context), new Random(1)];
    const pseudo = random.uniform([7, 1], 0, 1);
    const [options, copies] = [{ kernelSize: 5 }, (floats / 2 - 1) / 7];
    await expectCopies(on, splineBasis, { pseudo }, options, copies);
    await expectCopies(
      on,
      splineBasisBackward,
      { pseudo, gradBasis: random.uniform([7, 2]) },
      options,
      copies,
    );
  });

  it('weights as many edges as fit', async (context) => {
    const [on, random] = [onDevice(context), new Random(2)];
    const [x, basis, gradOut] = [0, 1, 2].map(() => quarters(random, [31, 1]));
    const inputs = {
      x,
      basis,
      weight: quarters(random, [3, 1, 1]),
      weightIndex: random.integers([31, 1], 3),
    };
    await expectCopies(on, splineWeighting, inputs, {}, (floats - 1) / 31);
    await expectCopies(on, splineWeightingBackward, { ...inputs, gradOut }, {}, (floats - 1) / 31);
  });

  it('has the gradient of as many matrices as fit', async (context) => {
    const [on, edges] = [onDevice(context), floats / 2];
    const ones = repeated(tensorOf(Float32Array, [1], [1, 1]), edges);
    const inputs = {
      x: repeated(tensorOf(Float32Array, [1], [1, 1]), edges, 0, 1),
      basis: ones,
      gradOut: ones,
      weight: { data: new Float32Array(floats), shape: [floats, 1, 1] },
      weightIndex: repeated(tensorOf(Int32Array, [1], [1, 1]), edges, 0, 2),
    };
    const gradWeight = mapped(inputs.weight, (_zero, matrix) => ((matrix % 2) * (matrix + 1)) / 2);
    assertClose(await run(on, splineWeightingBackward, inputs, { want: ['gradWeight'] }), { gradWeight }, 0);
  });

  // The first two have messages that do not fit, and the third transformed rows that just do.
  for (const [aggr, channels, perNode, degree, floatsPerNode] of [
    ['mean', 4, 2, 2, 4],
    ['max', 4, 2, 1, 4],
    ['add', 4, 4, 1, 16],
  ]) {
    it(`runs a layer with ${aggr}, and ${perNode} edges a node`, async (context) => {
      const [on, random, nodes] = [onDevice(context), new Random(3), 7];
      const edges = nodes * perNode;
      const inputs = {
        x: quarters(random, [nodes, channels]),
        edgeIndex: mapped(random.integers([2, edges], nodes), (node, at) => (at < edges ? node : at % nodes)),
        pseudo: mapped(quarters(random, [edges, 1]), (value) => value - 1 / 4),
        weight: quarters(random, [3, channels, channels]),
        rootWeight: quarters(random, [channels, channels]),
        bias: quarters(random, [channels]),
      };
      const options = { kernelSize: 3, degree, aggr };
      const copies = Math.floor(floats / floatsPerNode / nodes);
      await expectCopies(on, splineConv, inputs, options, copies);
      await expectCopies(
        on,
        splineConvBackward,
        { ...inputs, gradOut: quarters(random, [nodes, channels]) },
        options,
        copies,
      );
    });
  }

  it('makes coordinates, whatever the number of nodes', async (context) => {
    const [on, random, copies] = [onDevice(context), new Random(4), (floats / 2 - 1) / 7];
    const edgeIndex = random.integers([2, 7], 3);
    await expectCopies(on, cartesianPseudo, { edgeIndex, positions: random.uniform([3, 2]) }, {}, copies);
    const farApart = mapped(edgeIndex, (node) => node * (2 ** 30 - 1));
    await expectCopies(on, inDegreePseudo, { edgeIndex: farApart }, { numNodes: 2 ** 31 - 1 }, copies);
  });
});

it('lists the edges of a mesh while they fit', async () => {
  const apart = (count) => ({ faces: repeated(tensorOf(Int32Array, [0, 1, 2], [1, 3]), count, 0, 3) });
  expect((await run(cramped(), meshEdges, apart(85))).out.shape).toEqual([2, 510]);
  await expectFailure(
    () => run(cramped(), meshEdges, apart(86)),
    'limit',
    /meshEdges: .* 4128 bytes, .* 4096/,
  );
});

describe.each([
  ['WebGPU', gpu, 2 ** 25, "limits: 'adapter'"],
  ['the CPU', () => cpu, 2 ** 30, 'split the work'],
])('on %s', (_, device, floats, advice) => {
  const LONGEST = 2 ** 31 - 1;
  /** The product of these rows and columns is one more than the limit. */
  const [rows, columns] = floats === 2 ** 25 ? [4051, 8283] : [32_513, 33_025];
  const INTEGERS = ['edgeIndex', 'weightIndex'];

  async function expectRefused(operator, shapes, options, message) {
    const inputs = mapEach(shapes, (shape, name) =>
      device().zeros(shape, INTEGERS.includes(name) ? 'int32' : 'float32'),
    );
    await expectRefusal(device(), () => operator(inputs, options), message);
    for (const tensor of Object.values(inputs)) tensor.dispose();
  }
  const tooLarge = (elements) =>
    new RegExp(
      `needs ${String(4 * elements).replace('+', '.')} bytes, but the limit is ${4 * floats}; .*${advice}`,
    );

  it('refuses a result of one element too many', async () => {
    const [weight, message] = [[2, 1, columns], tooLarge(floats + 1)];
    await expectRefused(
      splineWeighting,
      { x: [rows, 1], weight, basis: [rows, 1], weightIndex: [rows, 1] },
      {},
      message,
    );
    await expectRefused(
      splineConv,
      { x: [rows, 1], weight, edgeIndex: [2, 5], pseudo: [5] },
      { kernelSize: 2 },
      message,
    );
    await expectRefused(cartesianPseudo, { edgeIndex: [2, rows], positions: [1, columns] }, {}, message);
    await expectRefused(
      planGraph,
      { edgeIndex: [2, 5], pseudo: [5] },
      { kernelSize: 2, numNodes: floats + 1 },
      message,
    );
    await expectRefused(
      splineBasis,
      { pseudo: [floats / 2 ** 20 + 1, 20] },
      { kernelSize: 1 },
      tooLarge(floats + 2 ** 20),
    );
  });

  it('refuses a result whose size overflows', async () => {
    const [x, weight, message] = [[LONGEST, 0], [2, 0, LONGEST], tooLarge(LONGEST ** 2)];
    await expectRefused(splineWeighting, { x, weight, basis: x, weightIndex: x }, {}, message);
    await expectRefused(
      splineConv,
      { x, weight, edgeIndex: [2, 5], pseudo: [5] },
      { kernelSize: 2 },
      message,
    );
    await expectRefused(
      cartesianPseudo,
      { edgeIndex: [2, 2 ** 16], positions: [0, 2 ** 16] },
      {},
      tooLarge(2 ** 32),
    );
  });

  it.each([
    [21, 1, /2\^21 matrices, but the limit is 1048576; use fewer dimensions/],
    [LONGEST, 1, /2\^2147483647 matrices, but the limit is 1048576/],
    [2, 2 ** 16, /4294967296 matrices, but the limit is 2147483647; use a smaller/],
  ])('refuses a spline of %i dimensions and kernelSize %i', async (dimensions, kernelSize, message) => {
    const pseudo = [0, dimensions];
    const layer = { x: [1, 1], weight: [1, 1, 1], edgeIndex: [2, 0], pseudo };
    await expectRefused(splineBasis, { pseudo }, { kernelSize }, message);
    await expectRefused(splineBasisBackward, { pseudo, gradBasis: [0, 1] }, { kernelSize }, message);
    await expectRefused(planGraph, { edgeIndex: [2, 0], pseudo }, { kernelSize, numNodes: 1 }, message);
    await expectRefused(splineConv, layer, { kernelSize }, message);
    await expectRefused(splineConvBackward, { ...layer, gradOut: [1, 1] }, { kernelSize }, message);
  });
});
