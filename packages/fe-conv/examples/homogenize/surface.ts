import { type Canvas, createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { cross, dot, frameAt, modulusAlong, type Stiffness, type Vector } from './directions.js';
import { formatNumber } from './report.js';

export interface Sample {
  direction: Vector;
  modulus: number;
}

/** Something to paint once all that is further from the eye has been. */
interface Piece {
  nearness: number;
  paint(): void;
}

/** Divides 45, so that the mesh has the axes and face diagonals, along which a lattice has narrow peaks. */
const STEP_DEGREES = 3;
/** The polar angle of the body diagonals, which no step reaches. */
const DIAGONAL_DEGREES = (Math.atan(Math.SQRT2) * 180) / Math.PI;
const AXIS_LENGTH = 1.15;
const AXIS_PIECES = 50;
const [EYE, RIGHT, UP] = frameAt(65, 30);
const LIGHT = frameAt(40, 5)[0];

/** Young's modulus on circles of latitude, from pole to pole. Each circle ends where it starts. */
export function surfaceOf(stiffness: Stiffness): Sample[][] {
  const upTo = (last: number): number[] =>
    Array.from({ length: last / STEP_DEGREES + 1 }, (_, k) => k * STEP_DEGREES);
  const polars = [...upTo(180), DIAGONAL_DEGREES, 180 - DIAGONAL_DEGREES].sort((a, b) => a - b);
  return polars.map((polar) =>
    upTo(360).map((azimuth) => {
      const frame = frameAt(polar, azimuth);
      return { direction: frame[0], modulus: modulusAlong(stiffness, frame) };
    }),
  );
}

const scaled = (vector: Vector, factor: number): Vector => vector.map((value) => value * factor);
const colourOf = (share: number, light: number): string =>
  `hsl(${Math.round(240 * (1 - share))}, 75%, ${Math.round(25 + 32 * light)}%)`;

function project({ canvas }: SKRSContext2D, point: Vector): [number, number] {
  const radius = 0.33 * canvas.width;
  return [canvas.width / 2 + radius * dot(point, RIGHT), canvas.height / 2 - radius * dot(point, UP)];
}

function polygon(pen: SKRSContext2D, corners: readonly Vector[], colour: string): Piece {
  return {
    nearness: corners.reduce((sum, corner) => sum + dot(corner, EYE), 0) / corners.length,
    paint(): void {
      pen.fillStyle = pen.strokeStyle = colour;
      pen.beginPath();
      for (const corner of corners) pen.lineTo(...project(pen, corner));
      pen.fill();
      // The outline closes the seams between facets, and shows a surface that has shrunk to a line.
      pen.stroke();
    },
  };
}

function facet(pen: SKRSContext2D, samples: readonly Sample[], largest: number): Piece {
  const corners = samples.map(({ direction, modulus }) => scaled(direction, modulus / largest));
  const diagonal = (from: number): Vector =>
    corners[from + 2].map((value, axis) => value - corners[from][axis]);
  const normal = cross(diagonal(0), diagonal(1));
  const light = Math.abs(dot(normal, LIGHT)) / (Math.hypot(...normal) || 1);
  return polygon(pen, corners, colourOf(Math.max(...samples.map(({ modulus }) => modulus)) / largest, light));
}

/** In short pieces, so that the surface hides the part inside it. */
function axis(pen: SKRSContext2D, name: string, direction: Vector): Piece[] {
  const foreshortening = Math.hypot(dot(direction, RIGHT), dot(direction, UP));
  const at = (piece: number): Vector =>
    scaled(direction, (AXIS_LENGTH * piece) / AXIS_PIECES / foreshortening);
  const label = (): void => {
    pen.fillStyle = 'black';
    pen.fillText(name, ...project(pen, at(AXIS_PIECES + 3)));
  };
  return [
    ...Array.from({ length: AXIS_PIECES }, (_, piece) => polygon(pen, [at(piece), at(piece + 1)], 'black')),
    { nearness: Infinity, paint: label },
  ];
}

function drawColourBar(pen: SKRSContext2D, largest: number): void {
  const [left, top, width] = [0.15 * pen.canvas.width, pen.canvas.height - 50, 0.7 * pen.canvas.width];
  for (let offset = 0; offset < width; offset++) {
    pen.fillStyle = colourOf(offset / width, 0.8);
    pen.fillRect(left + offset, top, 2, 14);
  }
  pen.fillStyle = 'black';
  for (const share of [0, 0.5, 1])
    pen.fillText(formatNumber(share * largest, 4), left + share * width, top + 28);
}

/** The surface whose distance from the origin, and colour, is the modulus in that direction. */
export function drawSurface(surface: readonly Sample[][], largest: number, side: number): Canvas {
  const canvas = createCanvas(side, side);
  const pen = canvas.getContext('2d');
  Object.assign(pen, {
    font: '16px sans-serif',
    textAlign: 'center',
    textBaseline: 'middle',
    lineJoin: 'round',
  });
  const pieces = [...axis(pen, 'x', [1, 0, 0]), ...axis(pen, 'y', [0, 1, 0]), ...axis(pen, 'z', [0, 0, 1])];
  if (largest > 0) {
    for (const [row, below] of surface.slice(1).entries()) {
      const above = surface[row];
      for (let k = 1; k < below.length; k++)
        pieces.push(facet(pen, [above[k - 1], above[k], below[k], below[k - 1]], largest));
    }
    drawColourBar(pen, largest);
  }
  for (const piece of pieces.sort((a, b) => a.nearness - b.nearness)) piece.paint();
  pen.fillText(
    largest > 0 ? "Young's modulus by direction" : "Young's modulus is 0 in every direction sampled",
    side / 2,
    28,
  );
  return canvas;
}
