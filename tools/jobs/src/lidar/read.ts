import { type KittiBoxes, readKittiBoxes } from '@ops/roiaware-pool3d';
import { reasonOf } from '../errors.js';
import { parseText, type UserFile, type Warn } from '../files.js';
import type { Scene } from './scene.js';
import { readSweep } from './sweep.js';

export interface SceneOptions {
  /** The floats of each point in a file of bare rows. */
  columns?: number;
  /** Which frame of a tracking sequence the sweep is. */
  frame?: number;
}

async function readBoxes(
  labels: UserFile,
  calibration: UserFile,
  origin: Scene['origin'],
): Promise<KittiBoxes> {
  const [labelText, calibText] = await Promise.all(
    [labels, calibration].map((file) => parseText(file, String)),
  );
  try {
    return readKittiBoxes(labelText, calibText, { convention: 'mmcv', origin });
  } catch (cause) {
    const name = (words: string, part: string): string =>
      `${words} (${(part === 'labels' ? labels : calibration).name})`;
    throw new Error(reasonOf(cause).replace(/the (labels|calibration)(?:'s \w+)?/g, name), { cause });
  }
}

/** A tracking label file holds a whole sequence, whose sweeps are named by their frame, as 000012.bin is. */
function boxesOfFrame(
  { classes, frames }: KittiBoxes,
  [sweep, labels]: readonly UserFile[],
  given?: number,
): number[] {
  const all = [...classes.keys()];
  if (!frames && given !== undefined)
    throw new Error(`--frame is for tracking labels, but ${labels.name} numbers no frames`);
  if (!frames || (given === undefined && new Set(frames).size === 1)) return all;
  const frame = given ?? Number(/(?:^|[\\/])(\d+)\.[^\\/]*$/.exec(sweep.name)?.[1]);
  if (Number.isNaN(frame))
    throw new Error(
      `${labels.name} labels several frames, and the name of ${sweep.name} is not a frame's number; say which with --frame`,
    );
  return all.filter((box) => frames[box] === frame);
}

/** From a sweep, its labels and its calibration, in that order. */
export async function readScene(
  files: readonly UserFile[],
  { columns, frame }: SceneOptions,
  warn: Warn,
): Promise<Scene> {
  const [sweepFile, labels, calibration] = files;
  const sweep = await readSweep(sweepFile, columns, warn);
  const read = await readBoxes(labels, calibration, sweep.origin);
  const kept = boxesOfFrame(read, files, frame);
  if (kept.length === 0) warn(`${labels.name} has no box for this sweep`);
  const { data, classes, scores } = read;
  return {
    ...sweep,
    boxes: kept.map((box) => [...data.subarray(7 * box, 7 * box + 7)]),
    classes: kept.map((box) => classes[box]),
    scores: scores && kept.map((box) => scores[box]),
  };
}
