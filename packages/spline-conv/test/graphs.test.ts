import { readFileSync } from 'node:fs';
import { readSafetensors } from '@ops/core/safetensors';
import { cartesianPseudo, inDegreePseudo, meshEdges } from '@ops/spline-conv';
import { assertClose, dataPath, hasData, Random, run } from '@ops/testing';
import { mapped } from '@ops/testing/copies';
import { expectFailure, useDevice } from '@ops/testing/suite';
import { describe, expect, it } from 'vitest';
import { tensorOf } from './layers.js';

describe.each([{ backend: 'cpu' }, { limits: 'default' }])('with %j', (deviceOptions) => {
  const device = useDevice(deviceOptions);
  const valuesOf = async (...call) => [...(await run(device(), ...call)).out.data];
  const edgeIndex = tensorOf(Int32Array, [0, 1, 2, 2, 2, 0], [2, 3]);

  it('lists each side of a mesh once in each direction', async () => {
    const faces = tensorOf(Int32Array, [2, 0, 1, 1, 3, 2], [2, 3]);
    expect((await valuesOf(meshEdges, { faces })).join('')).toBe('0011122233' + '1202301312');
    expect(await valuesOf(meshEdges, { faces: tensorOf(Int32Array, [], [0, 3]) })).toEqual([]);
    faces.data[4] = -1;
    await expectFailure(() => valuesOf(meshEdges, { faces }), 'index', /faces\[1, 1\]/);
  });

  it('scales offsets and in-degrees to reach the ends of [0, 1] exactly', async () => {
    const positions = tensorOf(Float32Array, [0, 0, 0.7, 0.35, 0.7, 0], [3, 2]);
    expect(await valuesOf(cartesianPseudo, { edgeIndex, positions })).toEqual([
      0,
      0.5,
      0.5,
      expect.closeTo(0.75, 6),
      1,
      0.5,
    ]);
    expect(await valuesOf(inDegreePseudo, { edgeIndex }, { numNodes: 3 })).toEqual([1, 1, 0.5]);
    positions.data.fill(1);
    expect(await valuesOf(cartesianPseudo, { edgeIndex, positions })).toEqual(Array(6).fill(0.5));
    positions.data[3] = Number.NaN;
    await expectFailure(() => valuesOf(cartesianPseudo, { edgeIndex, positions }), 'value', /edge 1 /);
    await expectFailure(
      () => valuesOf(inDegreePseudo, { edgeIndex }, { numNodes: 2 }),
      'index',
      /edge 0 has a target/,
    );
  });

  it('gives the coordinates of PyTorch Geometric 1.6.3 as 1 − pseudo, or from negated positions', async () => {
    const random = new Random(1);
    const inputs = { edgeIndex: random.integers([2, 40], 9), positions: random.uniform([9, 3]) };
    // Up to that release, an edge's offset was its target's position less its source's.
    const coordinate = (row, at) =>
      inputs.positions.data[3 * inputs.edgeIndex.data[40 * row + Math.floor(at / 3)] + (at % 3)];
    const offsets = new Float32Array(120).map((_, at) => coordinate(1, at) - coordinate(0, at));
    const largest = Math.max(...offsets.map(Math.abs));
    const older = { out: { data: offsets.map((offset) => offset / (2 * largest) + 0.5), shape: [40, 3] } };

    const { out } = await run(device(), cartesianPseudo, inputs);
    assertClose({ out: mapped(out, (value) => 1 - value) }, older, 1e-6);
    const positions = mapped(inputs.positions, (value) => -value);
    assertClose(await run(device(), cartesianPseudo, { ...inputs, positions }), older, 1e-6);
  });

  describe.skipIf(!hasData)("gives PyTorch Geometric's", () => {
    const tensorsIn = (...path) => readSafetensors(readFileSync(dataPath('spline-conv', ...path))).tensors;

    it('edges and coordinates of Spot', async () => {
      const spot = tensorsIn('cases', 'spot-conv.safetensors');
      const lines = readFileSync(dataPath('spline-conv', 'spot.obj'), 'utf8').match(/^f .*/gm);
      const corners = lines.flatMap((line) =>
        line
          .split(' ')
          .slice(1)
          .map((corner) => Number.parseInt(corner, 10) - 1),
      );
      const edges = await run(device(), meshEdges, {
        faces: tensorOf(Int32Array, corners, [lines.length, 3]),
      });
      assertClose(edges, { out: spot['in.edgeIndex'] }, 0);
      const pseudo = await run(device(), cartesianPseudo, { edgeIndex: edges.out, positions: spot['in.x'] });
      assertClose(pseudo, { out: spot['in.pseudo'] }, 1e-6);
    });

    it('coordinates of Cora', async () => {
      const cora = tensorsIn('cora.safetensors');
      assertClose(
        await run(device(), inDegreePseudo, { edgeIndex: cora.edgeIndex }, { numNodes: 2708 }),
        { out: cora.pseudo },
        1e-6,
      );
    });
  });
});
