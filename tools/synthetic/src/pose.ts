// Rigid motions in float64. A scene's true poses are made with these, and so share no code with the solver that they test.

export type Vector = readonly [x: number, y: number, z: number];
export type Quaternion = readonly [x: number, y: number, z: number, w: number];

/** A rotation by the unit quaternion q, followed by a translation by t. */
export interface Pose {
  t: Vector;
  q: Quaternion;
}

const byAxis = (component: (axis: number) => number): Vector => [component(0), component(1), component(2)];

const cross = (a: readonly number[], b: readonly number[]): Vector =>
  byAxis((axis) => a[(axis + 1) % 3] * b[(axis + 2) % 3] - a[(axis + 2) % 3] * b[(axis + 1) % 3]);

/** x + first (u × x) + second (u × (u × x)), the form of Rodrigues' formula and of its integral. */
function rodrigues(u: readonly number[], first: number, second: number, x: Vector): Vector {
  const once = cross(u, x);
  const twice = cross(u, once);
  return byAxis((axis) => x[axis] + first * once[axis] + second * twice[axis]);
}

export const rotate = (q: Quaternion, x: Vector): Vector => rodrigues(q, 2 * q[3], 2, x);

/** The motion `inner`, and then `outer`. */
export function compose(outer: Pose, inner: Pose): Pose {
  const [a, b] = [outer.q, inner.q];
  const [turned, normal] = [rotate(a, inner.t), cross(a, b)];
  const w = a[3] * b[3] - a[0] * b[0] - a[1] * b[1] - a[2] * b[2];
  return {
    t: byAxis((axis) => turned[axis] + outer.t[axis]),
    q: [...byAxis((axis) => a[3] * b[axis] + b[3] * a[axis] + normal[axis]), w],
  };
}

export function invert({ t, q: [x, y, z, w] }: Pose): Pose {
  const q: Quaternion = [-x, -y, -z, w];
  return { t: rotate(q, [-t[0], -t[1], -t[2]]), q };
}

/** The exponential of a twist: three components of translation, then a rotation vector that is not zero. */
export function exponential([tx, ty, tz, ...turn]: readonly number[]): Pose {
  const angle = Math.hypot(...turn);
  const unit = byAxis((axis) => turn[axis] / angle);
  return {
    t: rodrigues(unit, (1 - Math.cos(angle)) / angle, 1 - Math.sin(angle) / angle, [tx, ty, tz]),
    q: [...byAxis((axis) => Math.sin(angle / 2) * unit[axis]), Math.cos(angle / 2)],
  };
}

/** Where a camera is, given rows of tx ty tz qx qy qz qw that take the world to each camera. */
export function centreAt(poses: ArrayLike<number>, frame: number): Vector {
  const [tx, ty, tz, x, y, z, w] = Array.from({ length: 7 }, (_, column) => poses[7 * frame + column]);
  return invert({ t: [tx, ty, tz], q: [x, y, z, w] }).t;
}
