import { dot, type Vector } from '@ops/jobs/stiffness/directions';
import type { Camera } from './orbit.js';

export interface Cuboid {
  centre: Vector;
  /** From the centre to three of its faces. */
  halves: readonly Vector[];
}

export interface Voxel extends Cuboid {
  hue: number;
}

const LIGHT = [0.35, 0.15, 0.92];
const ROUND_A_FACE = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** The point that is `steps` of each half away from the centre. */
export const pointOf = ({ centre, halves: [a, b, c] }: Cuboid, steps: Vector): Vector =>
  centre.map((value, axis) => value + steps[0] * a[axis] + steps[1] * b[axis] + steps[2] * c[axis]);

export function trace(pen: CanvasRenderingContext2D, camera: Camera, points: readonly Vector[]): void {
  pen.beginPath();
  for (const point of points) pen.lineTo(...camera.project(point));
}

function traceFace(
  pen: CanvasRenderingContext2D,
  camera: Camera,
  cuboid: Cuboid,
  axis: number,
  side: number,
): void {
  const corners = ROUND_A_FACE.map((steps) => pointOf(cuboid, steps.toSpliced(axis, 0, side)));
  trace(pen, camera, corners);
  pen.closePath();
}

export function drawEdges(pen: CanvasRenderingContext2D, camera: Camera, cuboid: Cuboid): void {
  for (const axis of [0, 1]) {
    for (const side of [-1, 1]) {
      traceFace(pen, camera, cuboid, axis, side);
      pen.stroke();
    }
  }
}

/** From the furthest to the nearest, each with the three faces that can be seen. */
export function drawVoxels(pen: CanvasRenderingContext2D, camera: Camera, voxels: readonly Voxel[]): void {
  const ranked = voxels.map((voxel) => ({ voxel, nearness: dot(voxel.centre, camera.eye) }));
  for (const { voxel } of ranked.sort((a, b) => a.nearness - b.nearness)) {
    voxel.halves.forEach((half, axis) => {
      const light = Math.abs(dot(half, LIGHT)) / Math.hypot(...half);
      pen.fillStyle = `hsl(${Math.round(voxel.hue)} 75% ${Math.round(28 + 40 * light)}%)`;
      traceFace(pen, camera, voxel, axis, Math.sign(dot(half, camera.eye)));
      pen.fill();
    });
  }
}

export function drawDot(pen: CanvasRenderingContext2D, [x, y]: Vector, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** The middle of the box round some points, and the length of each of its sides. */
export function boundsOf(points: readonly Vector[]): { centre: Vector; sides: Vector } {
  const [low, high] = [Math.min, Math.max].map((pick) =>
    [0, 1, 2].map((axis) => pick(...points.map((point) => point[axis]))),
  );
  return {
    centre: low.map((value, axis) => (value + high[axis]) / 2),
    sides: low.map((value, axis) => high[axis] - value),
  };
}
