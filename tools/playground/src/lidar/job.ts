import {
  columnsOf,
  generateScene,
  sceneOf,
} from '../../../../packages/roiaware-pool3d/examples/lidar/scene.js';
import { formatCount } from '../format.js';
import { type Job, parseFile } from '../worker/job.js';
import { Stopwatch } from '../worker/stopwatch.js';
import { pool } from './pool.js';
import type { Picture, Settings, Sweep, Voxels } from './types.js';

const MOST_BOXES = 500;

export const job: Job<Settings, Sweep, Picture> = {
  generate: generateScene,

  async read([sweepFile, labelFile, calibFile]) {
    const columns = columnsOf(sweepFile.name);
    const sweep = await parseFile(sweepFile, (bytes) => {
      if (bytes.length % (4 * columns) === 0) return new Float32Array(bytes.buffer);
      throw new Error(`its ${bytes.length} bytes are no whole number of rows of ${columns} floats`);
    });
    const scene = sceneOf(sweep, columns, await labelFile.text(), await calibFile.text());
    if (scene.boxes.length > 0 && scene.boxes.length <= MOST_BOXES) return scene;
    throw new Error(`${labelFile.name} has ${scene.boxes.length} boxes, but needs 1 to ${MOST_BOXES}.`);
  },

  async run(scene, { device, settings: { outSize }, report }) {
    const stopwatch = new Stopwatch();
    const round = (): Promise<Voxels> => stopwatch.time(() => pool(device, scene, outSize));
    await round();
    const voxels = await round();
    report({
      picture: { scene, voxels, outSize },
      facts: {
        Sweep: `${formatCount(scene.sweep.length / scene.columns)} points`,
        Boxes: `${scene.boxes.length}, of ${outSize}³ voxels each`,
        Pooled: `${formatCount(voxels.counts.reduce((sum, count) => sum + count, 0))} points`,
        Occupied: `${formatCount(voxels.counts.length)} voxels`,
      },
      timing: stopwatch.describe('a call, with the upload and the read-back', device.backend),
    });
  },
};
