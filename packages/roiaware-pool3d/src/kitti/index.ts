import { operate, type Signature } from '@ops/core/kernel';
import { CONVENTIONS, type Convention } from '../geometry/convention.js';
import { readCalibration } from './calibration.js';
import { readLabels } from './labels.js';
import { fitsFloat32, refuse } from './text.js';

/** Each optional list is present if any box has its field, and holds NaN for a box that does not. */
export interface KittiBoxes {
  /** Rows of (cx, cy, cz, dx, dy, dz, yaw) in the LiDAR's frame. */
  data: Float32Array<ArrayBuffer>;
  shape: [number, 7];
  classes: string[];
  /** Each box's confidence, in a detector's results. */
  scores?: number[];
  /** Each box's frame, in a tracking file, which holds a whole sequence. */
  frames?: number[];
  /** The object that each box follows, in a tracking file. */
  trackIds?: number[];
}

const SIGNATURE: Signature = { name: 'readKittiBoxes', inputs: [], options: ['convention', 'origin'] };
const OPTIONAL_FIELDS = ['score', 'frame', 'trackId'] as const;

const isPoint = (value: readonly number[]): boolean =>
  Array.isArray(value) && value.length === 3 && [...value].every(Number.isFinite);

/**
 * Reads the boxes of a KITTI label or result file, and moves them into the LiDAR's frame by its calibration.
 * DontCare rows and rows with only a 2-D box are left out.
 */
export function readKittiBoxes(
  labelText: string,
  calibText: string,
  options: {
    convention: Convention;
    /** It is subtracted from each centre before rounding to float32, which keeps the digits of map coordinates. */
    origin?: readonly number[];
  },
): KittiBoxes {
  const { convention, origin } = operate(SIGNATURE, {}, options, (call) => ({
    convention: call.options.choice('convention', CONVENTIONS),
    origin: call.options.custom('origin', 'an array of 3 finite numbers', isPoint, [0, 0, 0]),
  }));
  const toLidar = readCalibration(calibText);
  const labels = readLabels(labelText);

  const rows = labels.flatMap(({ where, size: [height, width, length], bottomCentre, rotationY }) => {
    const [x, y, bottom] = toLidar.position(bottomCentre).map((at, axis) => at - origin[axis]);
    const z = convention === 'mmcv' ? bottom : bottom + height / 2;
    const box = [x, y, z, length, width, height, toLidar.yaw(rotationY)];
    return box.every(fitsFloat32) ? box : refuse(`${where} and the calibration give a box beyond float32`);
  });
  const boxes: KittiBoxes = {
    data: new Float32Array(rows),
    shape: [labels.length, 7],
    classes: labels.map(({ className }) => className),
  };
  for (const field of OPTIONAL_FIELDS) {
    if (labels.some((label) => label[field] !== undefined))
      boxes[`${field}s`] = labels.map((label) => label[field] ?? Number.NaN);
  }
  return boxes;
}
