import { type Motion, movePoint } from '../../pose.js';
import { GATES } from '../rules.js';
import { PATCH, type State } from './system.js';

/** The range of pixels that pass along one axis. The image may start at 0, or be centred on the principal point. */
const gateOf = (centre: number, size = 2 * centre): { low: number; high: number } => ({
  low: Math.min(0, centre - size / 2) - GATES.IMAGE_MARGIN,
  high: Math.max(size, centre + size / 2) + GATES.IMAGE_MARGIN,
});

/** The two rows, x and y, that one edge at a time adds to the least-squares problem. */
export class EdgeRows {
  readonly residual = new Float64Array(2);
  /** [2, 6] each: the projection's derivatives by the source's pose and by the target's. */
  readonly Ji = new Float64Array(12);
  readonly Jj = new Float64Array(12);
  /** [2]: its derivatives by the inverse depth. */
  readonly Jz = new Float64Array(2);
  readonly #point = new Float64Array(3);
  readonly #camera: Record<'fx' | 'fy' | 'cx' | 'cy', number>;
  readonly #gate: Record<'x' | 'y', { low: number; high: number }>;
  readonly #patches: State['patches'];
  readonly #target: ArrayLike<number>;

  constructor(
    [fx, fy, cx, cy]: number[],
    imageSize: readonly number[] | undefined,
    patches: State['patches'],
    target: ArrayLike<number>,
  ) {
    this.#camera = { fx, fy, cx, cy };
    this.#gate = { x: gateOf(cx, imageSize?.[0]), y: gateOf(cy, imageSize?.[1]) };
    this.#patches = patches;
    this.#target = target;
  }

  /** Fills the rows and returns true, if the edge passes the gates. Any NaN fails them. */
  evaluate(edge: number, patch: number, motion: Motion): boolean {
    const { fx, fy, cx, cy } = this.#camera;
    const { residual } = this;
    const patches = this.#patches;
    const point = this.#point;
    const cell = PATCH.size * patch + PATCH.middle;
    const d = patches[cell + PATCH.depth];
    movePoint(motion, (patches[cell + PATCH.x] - cx) / fx, (patches[cell + PATCH.y] - cy) / fy, d, point);

    const h = 1 / point[2];
    const a = point[0] * h;
    const b = point[1] * h;
    const x = fx * a + cx;
    const y = fy * b + cy;
    residual[0] = this.#target[2 * edge] - x;
    residual[1] = this.#target[2 * edge + 1] - y;
    const gate = this.#gate;
    const passes =
      residual[0] ** 2 + residual[1] ** 2 < GATES.MAX_RESIDUAL ** 2 &&
      point[2] > GATES.MIN_Z &&
      x > gate.x.low &&
      x < gate.x.high &&
      y > gate.y.low &&
      y < gate.y.high;
    if (!passes) return false;

    this.#setRow(0, motion, fx, d * h, 0, -a * d * h, -a * b, 1 + a * a, -b);
    this.#setRow(6, motion, fy, 0, d * h, -b * d * h, -1 - b * b, a * b, a);
    this.Jz[0] = fx * h * (motion[9] - a * motion[11]);
    this.Jz[1] = fy * h * (motion[10] - b * motion[11]);
    return true;
  }

  /** Sets one row of Jj = focal (A, B), and from it one of Ji = -focal (Rᵀ A, Rᵀ (B + A × t)). */
  #setRow(
    at: number,
    motion: Motion,
    focal: number,
    ax: number,
    ay: number,
    az: number,
    bx: number,
    by: number,
    bz: number,
  ): void {
    const { Ji, Jj } = this;
    Jj[at] = focal * ax;
    Jj[at + 1] = focal * ay;
    Jj[at + 2] = focal * az;
    Jj[at + 3] = focal * bx;
    Jj[at + 4] = focal * by;
    Jj[at + 5] = focal * bz;
    const x = bx + ay * motion[11] - az * motion[10];
    const y = by + az * motion[9] - ax * motion[11];
    const z = bz + ax * motion[10] - ay * motion[9];
    for (let axis = 0; axis < 3; axis++) {
      const column = 3 * axis;
      Ji[at + axis] = -focal * (motion[column] * ax + motion[column + 1] * ay + motion[column + 2] * az);
      Ji[at + 3 + axis] = -focal * (motion[column] * x + motion[column + 1] * y + motion[column + 2] * z);
    }
  }
}
