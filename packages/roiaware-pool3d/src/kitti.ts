import { OpsError } from '@ops/core';
import { CONVENTIONS, type Convention } from './geometry/convention.js';

export interface KittiBoxes {
  /** Rows of (cx, cy, cz, dx, dy, dz, yaw) in the LiDAR's frame. */
  data: Float32Array<ArrayBuffer>;
  shape: [number, 7];
  classes: string[];
}

type Vector = readonly number[];

interface Line {
  number: number;
  fields: string[];
}

const LABEL_FIELDS = 15;
const FIRST_BOX_FIELD = 8;
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

const fitsFloat32 = (value: number): boolean => Number.isFinite(Math.fround(value));

function refuse(problem: string): never {
  throw new OpsError('format', `readKittiBoxes: ${problem}`);
}

/** The boxes of a KITTI label file, moved into the LiDAR's frame by its calibration. DontCare rows are left out. */
export function readKittiBoxes(
  labelText: string,
  calibText: string,
  options: { convention: Convention },
): KittiBoxes {
  const convention = conventionOf(options);
  const toLidar = cameraToLidar(linesOf('calibText', calibText, /[\s:]+/));
  const labels = linesOf('labelText', labelText, /\s+/).filter(
    ({ fields }) => fields[0].toLowerCase() !== 'dontcare',
  );

  const boxes = labels.flatMap(({ number, fields }) => {
    const where = `line ${number} of the labels`;
    if (fields.length !== LABEL_FIELDS && fields.length !== LABEL_FIELDS + 1) {
      refuse(
        `${where} must have ${LABEL_FIELDS} fields between spaces, or one more for a score, but has ${fields.length}`,
      );
    }
    const [height, width, length, a, b, c, turn] = numbersOf(where, fields.slice(1)).slice(
      FIRST_BOX_FIELD - 1,
    );
    const [x, y, bottom] = toLidar([a, b, c]);
    const box = [
      x,
      y,
      convention === 'mmcv' ? bottom : bottom + height / 2,
      length,
      width,
      height,
      -turn - Math.PI / 2,
    ];
    return box.every(fitsFloat32) ? box : refuse(`${where} and the calibration give a box beyond float32`);
  });
  return {
    data: new Float32Array(boxes),
    shape: [labels.length, 7],
    classes: labels.map(({ fields }) => fields[0]),
  };
}

function conventionOf(options: { convention: Convention }): Convention {
  const { convention, ...others } = options ?? {};
  const [unknown] = Object.keys(others);
  if (unknown === undefined && CONVENTIONS.includes(convention)) return convention;
  const problem =
    unknown === undefined
      ? `option convention must be 'mmcv' or 'openpcdet', but is ${convention ?? 'missing'}`
      : `unknown option '${unknown}'; its only option is convention`;
  throw new OpsError('option', `readKittiBoxes: ${problem}`);
}

function linesOf(name: string, text: string, separator: RegExp): Line[] {
  if (typeof text !== 'string') refuse(`${name} must be a string, but is of type ${typeof text}`);
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    const fields = line.trim().split(separator);
    return fields[0] === '' || fields[0].startsWith('#') ? [] : { number: index + 1, fields };
  });
}

function numbersOf(where: string, fields: readonly string[]): number[] {
  return fields.map((field) =>
    DECIMAL.test(field) && fitsFloat32(Number(field))
      ? Number(field)
      : refuse(`${where} has '${field.slice(0, 40)}' where a number belongs`),
  );
}

/** The rows of a calibration matrix, which has three. */
function matrixOf(lines: readonly Line[], key: string, columns: number): Vector[] {
  const found = lines.filter(({ fields }) => fields[0].toLowerCase() === key.toLowerCase());
  if (found.length === 0)
    refuse(`the calibration has no ${key}, which should be a line '${key}: …' of ${3 * columns} numbers`);
  const [{ number, fields }] = found;
  const rival = found.find((line) => line.fields.join() !== fields.join());
  if (rival) refuse(`lines ${number} and ${rival.number} of the calibration give different ${key}`);
  const where = `${key}, on line ${number} of the calibration,`;
  const values = numbersOf(where, fields.slice(1));
  if (values.length !== 3 * columns)
    refuse(`${where} must have ${3 * columns} numbers, but has ${values.length}`);
  return [0, 1, 2].map((row) => values.slice(row * columns, (row + 1) * columns));
}

/** Undoes the rectification, then the move from the LiDAR to the camera. */
function cameraToLidar(calibration: readonly Line[]): (point: Vector) => Vector {
  const unrectify = solver('R0_rect', matrixOf(calibration, 'R0_rect', 3));
  const toCamera = matrixOf(calibration, 'Tr_velo_to_cam', 4);
  const turnBack = solver('Tr_velo_to_cam', toCamera);
  return (point) => turnBack(unrectify(point).map((value, row) => value - toCamera[row][3]));
}

/** Solves with the first three columns of a matrix. The files' rotations are too coarse to be transposed. */
function solver(key: string, [a, b, c]: readonly Vector[]): (right: Vector) => Vector {
  const cross = (p: Vector, q: Vector): Vector =>
    [0, 1, 2].map((i) => p[(i + 1) % 3] * q[(i + 2) % 3] - p[(i + 2) % 3] * q[(i + 1) % 3]);
  const [bc, ca, ab] = [cross(b, c), cross(c, a), cross(a, b)];
  const determinant = a[0] * bc[0] + a[1] * bc[1] + a[2] * bc[2];
  if (!(Math.abs(determinant) > 1e-9)) refuse(`the calibration's ${key} cannot be inverted`);
  return ([x, y, z]) => [0, 1, 2].map((i) => (x * bc[i] + y * ca[i] + z * ab[i]) / determinant);
}
