import { isDeepStrictEqual } from 'node:util';
import type { Device } from '@ops/core';
import { readScene, type SceneOptions } from '@ops/jobs/lidar/read';
import { generateScene, type Scene, totalsOf, warnOfEmptyBoxes } from '@ops/jobs/lidar/scene';
import { pointsInBoxes, roiawarePool3dSparse } from '@ops/roiaware-pool3d';
import type { Job } from '../job.js';
import { atLeast } from '../shell/numbers.js';
import { timedWarm } from '../shell/timing.js';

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

export const lidar: Job<SceneOptions> = {
  name: 'lidar',
  package: '@ops/roiaware-pool3d',
  summary: "pool a KITTI sweep into its boxes' voxels",
  usage: 'sweep.bin label.txt calib.txt',
  example: 'velodyne/000008.bin label_2/000008.txt calib/000008.txt',
  writes: "the bird's-eye picture",

  declare: (command) =>
    command
      .argument('[files...]', "a sweep (.bin or .npy), and its labels and calibration in KITTI's format")
      .option(
        '--columns <count>',
        "floats per point of a .bin; by default 4, or 5 in nuScenes' .pcd.bin",
        atLeast(3, 'an integer'),
      )
      .option(
        '--frame <number>',
        "which frame of a tracking sequence's labels (default: the number in the sweep's name)",
        atLeast(0, 'an integer'),
      ),

  async run(paths, flags, session) {
    if (paths.length !== 0 && paths.length !== 3)
      throw new Error('give a sweep, its labels and its calibration, or no files');
    const files = paths.map((path) => session.file(path));
    const scene = files.length > 0 ? await readScene(files, flags, session.warn) : generateScene();

    const device = await session.open();
    const [pooled, ms] = await timedWarm(device, () => pool(device, scene));

    const { origin, classes, scores } = scene;
    if (origin) session.say('origin', `${origin.join(', ')} is subtracted from all coordinates`, { origin });
    const totals = totalsOf(scene, pooled);
    const boxes = totals.map((total, box) => ({ class: classes[box], score: scores?.[box], ...total }));
    const points = pooled.boxOfPoint.length;
    session.say(
      'result',
      `${points} points pooled into ${boxes.length} boxes of ${OPTIONS.outSize}³ voxels`,
      { points, boxes },
    );
    boxes.forEach(({ score = Number.NaN, ...box }, index) => {
      const scored = Number.isNaN(score) ? '' : `, score ${score}`;
      session.say('', `  ${index} ${box.class}: ${box.points} points in ${box.voxels} voxels${scored}`);
    });
    warnOfEmptyBoxes(totals, session.warn);
    await session.checkAgainstCpu(device, async (cpu) => {
      const passed = isDeepStrictEqual(pooled, await pool(cpu, scene));
      return [passed, passed ? 'equal to' : 'differs from'];
    });
    session.time(ms, 'with the upload and the read-back');
    const { birdsEye } = await import('../plots/birds-eye.js');
    session.save('picture', { 'lidar.png': birdsEye(scene, pooled.boxOfPoint) });
  },
};
