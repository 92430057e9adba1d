// A LiDAR sweep with its labelled boxes, from KITTI's files or generated.
import { readFileSync } from 'node:fs';
import { readKittiBoxes } from '@ops/roiaware-pool3d';

export interface Scene {
  /** Rows of x, y, z, intensity and perhaps more. */
  sweep: Float32Array;
  columns: number;
  /** In mmcv's convention. */
  boxes: number[][];
  classes: string[];
}

/** A 64-beam scanner's rays, ending on the ground or on the first of four cars. */
export function generateScene(): Scene {
  const boxes = [0.2, -0.3, 1.4, 2.8].map((yaw, car) => [
    8 + 5 * car,
    [3, -4, 9, -1][car],
    -1.7,
    4,
    1.7,
    1.5,
    yaw,
  ]);
  const inCar = (x: number, y: number, z: number): boolean =>
    z < -0.3 &&
    boxes.some(([cx, cy, , , , , yaw]) => {
      const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
      return (
        Math.abs((x - cx) * cos + (y - cy) * sin) < 1.9 && Math.abs((y - cy) * cos - (x - cx) * sin) < 0.8
      );
    });
  const points = Array.from({ length: 64 * 300 }, (_, ray) => {
    const [azimuth, slope] = [((ray % 300) - 150) / 190, -0.04 - 0.004 * Math.floor(ray / 300)];
    const [x, y] = [Math.cos(azimuth), Math.sin(azimuth)];
    let range = 5;
    while (range * slope > -1.75 && !inCar(range * x, range * y, range * slope)) range += 0.05;
    return [range * x, range * y, range * slope, 5 / range];
  });
  return { sweep: new Float32Array(points.flat()), columns: 4, boxes, classes: boxes.map(() => 'Car') };
}

function bytesOf(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (cause) {
    throw new Error(`cannot read ${file}: ${(cause as Error).message}`, { cause });
  }
}

export function readScene([sweepFile, labelFile, calibFile]: string[], columns: number): Scene {
  const bytes = new Uint8Array(bytesOf(sweepFile));
  if (bytes.length % (4 * columns) !== 0) {
    const rows = `no whole number of rows of ${columns} floats`;
    throw new Error(`${sweepFile} has ${bytes.length} bytes, which is ${rows}; --columns sets another width`);
  }
  const { data, classes } = readKittiBoxes(String(bytesOf(labelFile)), String(bytesOf(calibFile)), {
    convention: 'mmcv',
  });
  return {
    sweep: new Float32Array(bytes.buffer),
    columns,
    boxes: classes.map((_, box) => [...data.subarray(7 * box, 7 * box + 7)]),
    classes,
  };
}
