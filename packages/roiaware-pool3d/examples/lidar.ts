// Pools a LiDAR sweep into the occupied voxels of each box, and draws the boxes from above.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { createDevice, type Device } from '@ops/core';
import { pointsInBoxes, roiawarePool3dSparse } from '@ops/roiaware-pool3d';
import { Command, Option } from 'commander';
import { reportCheck, runJob } from '../../../tools/demo/src/job/index.js';
import { birdsEye } from './lidar/birds-eye.js';
import { readScene } from './lidar/files.js';
import { columnsOf, generateScene, type Scene, totalsOf } from './lidar/scene.js';

interface Pooled {
  coords: Int32Array;
  counts: Int32Array;
  pooled: Float32Array;
  boxOfPoint: Int32Array;
}

const OPTIONS = { convention: 'mmcv', outSize: 14, maxPointsPerVoxel: Infinity } as const;

async function pool(device: Device, { sweep, columns, boxes }: Scene): Promise<Pooled> {
  const rois = device.tensor(boxes.flat(), [boxes.length, 7]);
  const points = device.tensor(sweep, [sweep.length / columns, columns]);
  const first = pointsInBoxes({ points, boxes: rois }, { convention: OPTIONS.convention });
  // The points are their own features, so each voxel gets its furthest x, y and z and its brightest return.
  const voxels = await roiawarePool3dSparse({ rois, points, features: points }, OPTIONS);
  const [coords, counts, pooled, boxOfPoint] = await Promise.all([
    voxels.coords.read(),
    voxels.counts.read(),
    voxels.pooled.read(),
    first.read(),
  ]);
  return { coords, counts, pooled, boxOfPoint };
}

function describeBoxes(scene: Scene, pooled: Pooled): string[] {
  return totalsOf(scene, pooled).map(
    ({ points, voxels }, box) => `${box} ${scene.classes[box]}: ${points} points in ${voxels} voxels`,
  );
}

async function main(files: string[], { out, columns }: { out: string; columns?: string }): Promise<void> {
  if (files.length !== 0 && files.length !== 3)
    throw new Error('give a sweep, its labels and its calibration, or no files');
  const scene = files.length ? readScene(files, Number(columns ?? columnsOf(files[0]))) : generateScene();

  const gpu = await createDevice();
  await pool(gpu, scene); // The first call compiles the shaders.
  const start = performance.now();
  const results = await pool(gpu, scene);
  const ms = performance.now() - start;
  const passed = isDeepStrictEqual(results, await pool(await createDevice({ backend: 'cpu' }), scene));

  mkdirSync(out, { recursive: true });
  writeFileSync(join(out, 'lidar.png'), birdsEye(scene, results.boxOfPoint));
  console.log(`adapter  ${gpu.description}`);
  console.log(
    `result   ${results.boxOfPoint.length} points pooled into ${scene.boxes.length} boxes of ${OPTIONS.outSize}³ voxels`,
  );
  for (const line of describeBoxes(scene, results)) console.log(`           ${line}`);
  reportCheck(passed, `${passed ? 'equal to' : 'differs from'} the CPU reference`);
  console.log(`time     ${ms.toFixed(2)} ms, with the upload and the read-back`);
  console.log(`picture  ${join(out, 'lidar.png')}`);
}

const program = new Command('lidar')
  .usage('[options] [sweep.bin label.txt calib.txt]')
  .argument('[files...]', "a frame of KITTI's 3D object set: its velodyne, label_2 and calib files")
  .addOption(
    new Option('--columns <count>', "floats per point; by default 4, or 5 in nuScenes' .pcd.bin").choices([
      '3',
      '4',
      '5',
      '6',
    ]),
  )
  .option('--out <folder>', "where to write the bird's-eye picture", 'out')
  .action(main);
await runJob(program);
