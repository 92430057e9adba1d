import {
  planRois,
  roiawarePool3d,
  roiawarePool3dBackward,
  roiawarePool3dSparse,
  roiawarePool3dSparseBackward,
} from '@ops/roiaware-pool3d';
import { assertClose, download, run, upload } from '@ops/testing';
import { crampedDevice, expectFailure, expectReference, useDevice } from '@ops/testing/suite';
import { describe, expect, it } from 'vitest';
import { denseShape, floats, scene, withGradient } from './scenes.js';

const cpu = useDevice({ backend: 'cpu' });
const OPTIONS = { convention: 'mmcv', outSize: [3, 2, 4], maxPointsPerVoxel: 6 };

/** The sparse pair must equal the dense one at the occupied voxels. Returns how many there are. */
async function expectDenseRows(device, inputs, options) {
  const [X, Y, Z] = options.outSize;
  const { counts } = await run(cpu(), roiawarePool3d, inputs, options);
  const rows = [...counts.data.keys()].filter((row) => counts.data[row] > 0);
  const atRows = ({ data, shape }) => {
    const [width = 1] = shape.slice(4);
    const picked = rows.flatMap((row) => [...data.subarray(row * width, (row + 1) * width)]);
    return { data: data.constructor.from(picked), shape: [rows.length, ...shape.slice(4)] };
  };
  const coordsOf = (row) => [row / (X * Y * Z), (row / (Y * Z)) % X, (row / Z) % Y, row % Z];
  const coords = { data: new Int32Array(rows.flatMap(coordsOf)), shape: [rows.length, 4] };

  for (const mode of ['max', 'avg']) {
    const dense = Object.entries(await run(cpu(), roiawarePool3d, inputs, { ...options, mode }));
    const expected = { coords, ...Object.fromEntries(dense.map(([name, tensor]) => [name, atRows(tensor)])) };
    const sparse = await expectReference(device, roiawarePool3dSparse, inputs, { ...options, mode }, 1e-6);
    expect(Object.keys(sparse)).toEqual(Object.keys(expected));
    assertClose(sparse, expected, mode === 'max' ? 0 : 1e-6);

    const all = withGradient(inputs, denseShape(inputs, options));
    assertClose(
      await run(
        device,
        roiawarePool3dSparseBackward,
        { ...all, gradOut: atRows(all.gradOut) },
        { ...options, mode },
      ),
      await run(cpu(), roiawarePool3dBackward, all, { ...options, mode }),
      1e-6,
    );
  }
  expect(device.memory()).toMatchObject({ tensors: 0, liveBytes: 0 });
  return rows.length;
}

describe.each([{ backend: 'cpu' }, { limits: 'default' }])('with %j', (deviceOptions) => {
  const device = useDevice(deviceOptions);
  it('equals the dense result, with fewer rows than points and with more', async () => {
    expect(await expectDenseRows(device(), scene(5, 400, 4), OPTIONS)).toBeLessThan(400);
    expect(await expectDenseRows(device(), scene(20, 50, 3), OPTIONS)).toBeGreaterThan(50);
  });

  it('equals the dense result when it is too wide to pool before the rows are counted', () =>
    expectDenseRows(device(), scene(2, 600, 1024), { ...OPTIONS, outSize: [8, 8, 5] }));

  it('spends nothing on the channels of empty voxels', async () => {
    // A thread for each voxel and channel would make over 2³² of them.
    const rois = floats([...Array(8).keys()].map((box) => [10 * box, 0, 0, 2, 2, 2, 0]));
    const inputs = { rois, points: floats([[70.5, 0.5, 0.5]]), features: floats([Array(70_001).fill(3)]) };
    const { coords, pooled } = await run(device(), roiawarePool3dSparse, inputs, {
      convention: 'mmcv',
      outSize: 20,
    });
    expect([[...coords.data], pooled]).toEqual([[7, 15, 15, 5], inputs.features]);
  });

  it('has no rows without boxes, points or capacity in a voxel, and no columns without channels', async () => {
    expect(await expectDenseRows(device(), scene(0, 40, 4), OPTIONS)).toBe(0);
    expect(await expectDenseRows(device(), scene(3, 0, 4), OPTIONS)).toBe(0);
    expect(await expectDenseRows(device(), scene(3, 40, 4), { ...OPTIONS, maxPointsPerVoxel: 1 })).toBe(0);
    expect(await expectDenseRows(device(), scene(3, 40, 0), OPTIONS)).toBeGreaterThan(0);
  });

  it('pools the features as they were at the call, though they change before it settles', async () => {
    const inputs = scene(20, 50, 3);
    const tensors = upload(device(), inputs);
    const pending = roiawarePool3dSparse(tensors, OPTIONS);
    tensors.features.write(new Float32Array(150));
    tensors.points.dispose();
    assertClose(await download(await pending), await run(cpu(), roiawarePool3dSparse, inputs, OPTIONS), 0);
  });

  it('refuses a gradient with the wrong number of rows, whether or not they have been read', async () => {
    const { features, ...geometry } = upload(device(), scene(3, 90, 4));
    const [rows] = (await roiawarePool3dSparse({ ...geometry, features }, OPTIONS)).counts.shape;
    const plan = planRois(geometry, OPTIONS);
    const expectRefusals = async (source) => {
      for (const wrong of [0, rows - 1, rows + 1]) {
        const inputs = { ...source, features, gradOut: device().zeros([wrong, 4]) };
        await expectFailure(
          () => download(roiawarePool3dSparseBackward(inputs, OPTIONS)),
          'shape',
          new RegExp(`SparseBackward: gradOut must have ${rows} rows.* but has ${wrong}$`),
        );
      }
    };
    await expectRefusals(geometry);
    await expectRefusals({ plan });
    await roiawarePool3dSparse({ plan, features });
    await expectRefusals({ plan });
  });
});

describe('at the binding limit', () => {
  const device = useDevice(() => crampedDevice(16_384));
  it('runs where the dense result would not fit', async () => {
    await expectDenseRows(device(), scene(20, 300, 2, { reach: 6 }), { ...OPTIONS, outSize: [6, 6, 7] });
    await expectDenseRows(device(), scene(3, 300, 2), { ...OPTIONS, outSize: [20, 21, 9] });
  });
});
