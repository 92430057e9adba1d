import { frameAt, type Vector } from '@ops/jobs/stiffness/directions';
import type { Figure, Sheet } from './figure.js';

/** A parallel projection. */
export interface Camera {
  /** The unit vector towards the viewer. */
  eye: Vector;
  project(point: ArrayLike<number>): [x: number, y: number];
}

const DEGREES_PER_PIXEL = 0.4;
const KEY_DRAGS: Partial<Record<string, [right: number, down: number]>> = {
  ArrowLeft: [-25, 0],
  ArrowRight: [25, 0],
  ArrowUp: [0, -25],
  ArrowDown: [0, 25],
};

/** The direction from which some figures are seen, with z up. Dragging, or the arrow keys, turn them all. */
export class Orbit {
  constructor(
    private readonly figures: readonly Figure[],
    private polar: number,
    private azimuth: number,
  ) {
    for (const { canvas } of figures) {
      canvas.tabIndex = 0;
      canvas.ariaLabel += '. The arrow keys turn it.';
      canvas.onpointerdown = ({ pointerId }) => canvas.setPointerCapture(pointerId);
      canvas.onpointermove = ({ pointerId, movementX, movementY }) => {
        if (canvas.hasPointerCapture(pointerId)) this.#drag(movementX, movementY);
      };
      canvas.onkeydown = (event) => {
        const drag = KEY_DRAGS[event.key];
        if (!drag) return;
        event.preventDefault();
        this.#drag(...drag);
      };
    }
  }

  /** Unit vectors towards the eye, to the right and up. */
  get view(): Vector[] {
    return frameAt(this.polar, this.azimuth);
  }

  /** Fits a ball round `centre` on the sheet, or a level disc, which is seen at a slant and so needs less height. */
  camera({ width, height }: Sheet, centre: Vector, radius: number, shape: 'ball' | 'disc' = 'ball'): Camera {
    const [eye, right, up] = this.view;
    const flattening = shape === 'disc' ? Math.max(Math.abs(eye[2]), 0.5) : 1;
    const scale = Math.min(width, height / flattening) / 2 / radius;
    return {
      eye,
      project(point) {
        const [x, y, z] = [point[0] - centre[0], point[1] - centre[1], point[2] - centre[2]];
        return [
          width / 2 + scale * (x * right[0] + y * right[1]),
          height / 2 - scale * (x * up[0] + y * up[1] + z * up[2]),
        ];
      },
    };
  }

  #drag(right: number, down: number): void {
    this.azimuth -= DEGREES_PER_PIXEL * right;
    this.polar = Math.min(Math.max(this.polar - DEGREES_PER_PIXEL * down, 0), 180);
    for (const figure of this.figures) figure.repaint();
  }
}
