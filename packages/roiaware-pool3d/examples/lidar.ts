// Pools a LiDAR sweep into a voxel grid per box, and draws the boxes from above.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { createDevice } from '@ops/core';
import { readKittiBoxes, roiawarePool3d } from '@ops/roiaware-pool3d';
import { Command } from 'commander';

interface Scene {
  /** Rows of x, y, z and intensity. */
  sweep: Float32Array;
  boxes: number[][];
  classes: string[];
}

const OPTIONS = { convention: 'mmcv', outSize: 14, maxPointsPerVoxel: Infinity } as const;

/** A 64-beam scanner's rays, ending on the ground or on the first of four cars. */
function generate(): Scene {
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
  return { sweep: new Float32Array(points.flat()), boxes, classes: boxes.map(() => 'Car') };
}

function readScene([sweepFile, labelFile, calibFile]: string[]): Scene {
  const bytes = new Uint8Array(readFileSync(sweepFile));
  if (bytes.length % 16 !== 0) {
    throw new Error(`${sweepFile} has ${bytes.length} bytes, which is no whole number of rows of 4 floats`);
  }
  const { data, classes } = readKittiBoxes(readFileSync(labelFile, 'utf8'), readFileSync(calibFile, 'utf8'), {
    convention: OPTIONS.convention,
  });
  return {
    sweep: new Float32Array(bytes.buffer),
    boxes: classes.map((_, box) => [...data.subarray(7 * box, 7 * box + 7)]),
    classes,
  };
}

/** Forward is up, the scanner is at the bottom, and higher points are brighter. */
function draw({ sweep, boxes }: Scene): Buffer {
  const reach = Math.max(20, ...boxes.map(([x, y]) => 6 + Math.max(x, 2 * Math.abs(y))));
  const canvas = createCanvas(900, 900);
  const pen = canvas.getContext('2d');
  const scale = canvas.height / reach;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(0, -scale, -scale, 0, canvas.width / 2, canvas.height);
  for (let at = 0; at < sweep.length; at += 4) {
    pen.fillStyle = `hsl(200, 70%, ${Math.round(Math.min(Math.max(80 + 28 * sweep[at + 2], 25), 95))}%)`;
    pen.fillRect(sweep[at], sweep[at + 1], 1.5 / scale, 1.5 / scale);
  }
  Object.assign(pen, { strokeStyle: 'orange', lineWidth: 2 / scale });
  for (const [x, y, , length, width, , yaw] of boxes) {
    pen.save();
    pen.translate(x, y);
    pen.rotate(yaw);
    pen.strokeRect(-length / 2, -width / 2, length, width);
    pen.restore();
  }
  return canvas.toBuffer('image/png');
}

async function pool(files: string[], { out }: { out: string }): Promise<void> {
  if (files.length !== 0 && files.length !== 3)
    throw new Error('give a sweep, its labels and its calibration, or no files');
  const scene = files.length ? readScene(files) : generate();
  const { sweep, boxes, classes } = scene;

  const [gpu, cpu] = [await createDevice(), await createDevice({ backend: 'cpu' })];
  const [onGpu, onCpu] = [gpu, cpu].map((device) => {
    const points = device.tensor(sweep, [sweep.length / 4, 4]);
    // The points are their own features, so each voxel gets its furthest x, y and z and its brightest return.
    return { rois: device.tensor(boxes.flat(), [boxes.length, 7]), points, features: points };
  });
  const run = (inputs: typeof onGpu): Promise<[Int32Array, Float32Array]> => {
    const { counts, pooled } = roiawarePool3d(inputs, OPTIONS);
    return Promise.all([counts.read(), pooled.read()]);
  };
  await run(onGpu); // The first call compiles the shaders.
  const start = performance.now();
  const results = await run(onGpu);
  const ms = performance.now() - start;

  const passed = (await run(onCpu)).every((expected, k) =>
    expected.every((value: number, i: number) => value === results[k][i]),
  );
  mkdirSync(out, { recursive: true });
  writeFileSync(join(out, 'lidar.png'), draw(scene));
  console.log(`adapter  ${gpu.description}`);
  console.log(
    `result   ${sweep.length / 4} points pooled into ${boxes.length} boxes of ${OPTIONS.outSize}³ voxels`,
  );
  classes.forEach((name, box) => {
    const occupied = results[0]
      .subarray(box * OPTIONS.outSize ** 3, (box + 1) * OPTIONS.outSize ** 3)
      .filter(Boolean);
    console.log(
      `           ${name}: ${occupied.reduce((sum, count) => sum + count, 0)} points in ${occupied.length} voxels`,
    );
  });
  console.log(`check    ${passed ? 'passed: equal to' : 'FAILED: differs from'} the CPU reference`);
  console.log(`time     ${ms.toFixed(2)} ms, with the read-back`);
  console.log(`picture  ${join(out, 'lidar.png')}`);
  if (!passed) process.exitCode = 1;
}

const program = new Command('lidar')
  .usage('[options] [sweep.bin label.txt calib.txt]')
  .argument('[files...]', "a frame of KITTI's 3D object set: its velodyne, label_2 and calib files")
  .option('--out <folder>', "where to write the bird's-eye picture", 'out')
  .action(pool);
await program.parseAsync().catch((error: Error) => program.error(`error: ${error.message}`));
