import { type Line, linesOf, numbersOf, refuse } from './text.js';

type Vector = readonly number[];

/** Takes what is labelled in the rectified camera's frame into the LiDAR's. */
export interface CameraToLidar {
  position(point: Vector): Vector;
  yaw(rotationY: number): number;
}

/** The object set, the tracking set and converted Waymo each have their own name for a matrix. */
const RECTIFICATION = ['R0_rect', 'R_rect'];
const LIDAR_TO_CAMERA = ['Tr_velo_to_cam', 'Tr_velo_cam', 'Tr_velo_to_cam_0'];

const DEGREE = Math.PI / 180;
/** KITTI's own rigs are about one degree from their nominal axes. */
const MAX_KITTI_DEVIATION = 3 * DEGREE;
/** Past this, the camera's vertical is nearer to the LiDAR's ground plane than to its z axis. */
const MAX_TILT = 45 * DEGREE;

const dot = (p: Vector, q: Vector): number => p[0] * q[0] + p[1] * q[1] + p[2] * q[2];

const cross = (p: Vector, q: Vector): Vector =>
  [0, 1, 2].map((i) => p[(i + 1) % 3] * q[(i + 2) % 3] - p[(i + 2) % 3] * q[(i + 1) % 3]);

const angleBetween = (p: Vector, q: Vector): number => Math.atan2(Math.hypot(...cross(p, q)), dot(p, q));

interface Matrix {
  name: string;
  rows: Vector[];
}

/** Reads a matrix of three rows, under the first of its names that the calibration has. */
function matrixOf(lines: readonly Line[], names: readonly string[], columns: number): Matrix {
  const linesNamed = (name: string): Line[] =>
    lines.filter(({ fields }) => fields[0].toLowerCase() === name.toLowerCase());
  const name =
    names.find((each) => linesNamed(each).length > 0) ??
    refuse(
      `the calibration has no ${names.join(' or ')}, which should be a line '${names[0]}: …' of ${3 * columns} numbers`,
    );
  const [{ number, fields }, ...repeats] = linesNamed(name);
  const conflict = repeats.find((line) => line.fields.join() !== fields.join());
  if (conflict) refuse(`lines ${number} and ${conflict.number} of the calibration give different ${name}`);
  const where = `${name}, on line ${number} of the calibration,`;
  const values = numbersOf(where, fields.slice(1));
  if (values.length !== 3 * columns)
    refuse(`${where} must have ${3 * columns} numbers, but has ${values.length}`);
  return { name, rows: [0, 1, 2].map((row) => values.slice(row * columns, (row + 1) * columns)) };
}

/** Inverts the first three columns of a matrix. The files' rotations have too few digits to be transposed instead. */
function inverseOf({ name, rows: [a, b, c] }: Matrix): (vector: Vector) => Vector {
  const [bc, ca, ab] = [cross(b, c), cross(c, a), cross(a, b)];
  const determinant = dot(a, bc);
  if (!(Math.abs(determinant) > 1e-9)) refuse(`the calibration's ${name} cannot be inverted`);
  return ([x, y, z]) => [0, 1, 2].map((i) => (x * bc[i] + y * ca[i] + z * ab[i]) / determinant);
}

export function readCalibration(text: string): CameraToLidar {
  const lines = linesOf('calibText', text, /[\s:]+/);
  const unrectify = inverseOf(matrixOf(lines, RECTIFICATION, 3));
  const toCamera = matrixOf(lines, LIDAR_TO_CAMERA, 4);
  const unrotate = inverseOf(toCamera);
  const direction = (vector: Vector): Vector => unrotate(unrectify(vector));

  const tilt = angleBetween(direction([0, -1, 0]), [0, 0, 1]);
  if (tilt > MAX_TILT) {
    const found = `puts the LiDAR's z axis ${Math.round(tilt / DEGREE)} degrees from the camera's up (-y)`;
    refuse(`the calibration's ${toCamera.name} ${found}, but a box can only turn about z`);
  }
  const hasKittiAxes =
    angleBetween(direction([0, 0, 1]), [1, 0, 0]) <= MAX_KITTI_DEVIATION &&
    angleBetween(direction([1, 0, 0]), [0, -1, 0]) <= MAX_KITTI_DEVIATION;

  return {
    position: (point) => unrotate(unrectify(point).map((value, row) => value - toCamera.rows[row][3])),
    yaw(rotationY) {
      // MMDetection3D and OpenPCDet take KITTI's axes as exact, and their published point counts rely on it.
      if (hasKittiAxes) return -rotationY - Math.PI / 2;
      const [x, y] = direction([Math.cos(rotationY), 0, -Math.sin(rotationY)]);
      return Math.atan2(y, x);
    },
  };
}
