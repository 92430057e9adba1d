// The layouts of a trajectory's rows, and how each becomes a pose.
import type { Pose, Quaternion } from '@ops/synthetic/pose';
import { determinant, Matrix } from 'ml-matrix';

export interface Layout {
  /** A name for each value of a row. Those that are empty are not read. */
  columns: readonly string[];
  /** The pose, whose quaternion need not have length 1; or else what is wrong with the values. */
  poseOf(value: (column: string) => number): Pose | string;
}

const MATRIX = ['r11', 'r12', 'r13', 'tx', 'r21', 'r22', 'r23', 'ty', 'r31', 'r32', 'r33', 'tz'];
const ZEROS = ['r41', 'r42', 'r43'];
/** Files keep rotations to as few as three digits. */
const ROTATION_TOLERANCE = 0.02;

const unread = (count: number): string[] => Array(count).fill('');

/** `scales` take the position's x, y and z to metres. */
export const quaternionLayout = (columns: readonly string[], [x, y, z] = [1, 1, 1]): Layout => ({
  columns,
  poseOf: (value) => ({
    t: [x * value('tx'), y * value('ty'), z * value('tz')],
    q: [value('qx'), value('qy'), value('qz'), value('qw')],
  }),
});

/** Each row of 4 q qᵀ is a multiple of q. That with the largest diagonal entry is the least rounded. */
function quaternionOf([[a, b, c], [d, e, f], [g, h, i]]: number[][]): Quaternion {
  const products: Quaternion[] = [
    [1 + a - e - i, b + d, c + g, h - f],
    [b + d, 1 - a + e - i, f + h, c - g],
    [c + g, f + h, 1 - a - e + i, d - b],
    [h - f, c - g, d - b, 1 + a + e + i],
  ];
  const diagonal = products.map((row, k) => row[k]);
  const largest = Math.max(...diagonal);
  const [x, y, z, w] = products[diagonal.indexOf(largest)].map(
    (product) => product / (2 * Math.sqrt(largest)),
  );
  return [x, y, z, w];
}

const matrixLayout = (columns: readonly string[]): Layout => ({
  columns,
  poseOf(value) {
    const rows = [1, 2, 3].map((row) => [1, 2, 3].map((column) => value(`r${row}${column}`)));
    const rotation = new Matrix(rows);
    const gap = rotation.mmul(rotation.transpose()).sub(Matrix.eye(3)).norm();
    // A matrix that is stored column by column has its translation where the last row should be.
    const isAffine = ZEROS.every((name) => !columns.includes(name) || value(name) === 0);
    if (!(gap <= ROTATION_TOLERANCE && determinant(rotation) > 0 && isAffine))
      return `its ${columns.length} values are not a matrix [R t] row by row, with a rotation for R`;
    return { t: [value('tx'), value('ty'), value('tz')], q: quaternionOf(rows) };
  },
});

export const TUM: Layout = quaternionLayout(['timestamp', 'tx', 'ty', 'tz', 'qx', 'qy', 'qz', 'qw']);
const LAST_ROW = [...ZEROS, ''];

/** What a row of so many values may be, where no header says. The first that gives a pose is taken. */
export const UNNAMED_LAYOUTS: readonly Layout[] = [
  TUM,
  // KITTI's odometry, and the same with a time in front or a fourth row.
  matrixLayout(MATRIX),
  matrixLayout(['timestamp', ...MATRIX]),
  matrixLayout([...MATRIX, ...LAST_ROW]),
  matrixLayout(['timestamp', ...MATRIX, ...LAST_ROW]),
  // EuRoC's ground truth, which ends in a velocity and two biases.
  quaternionLayout(['timestamp', 'tx', 'ty', 'tz', 'qw', 'qx', 'qy', 'qz', ...unread(9)]),
];
