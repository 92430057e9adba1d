// A generated scene that can be drawn at any time, so the true frame between two is known. A bus passes houses while
// the camera pans the other way, and nearer things move further.
import { createCanvas, Path2D, type SKRSContext2D as Pen } from '@napi-rs/canvas';
import type { Pixels } from '@ops/interp-warp';
import { RandomNumbers } from '@ops/synthetic/random';

/** The scene's own units. The frames are smaller, so that the CPU backend takes seconds. */
const [WIDTH, HEIGHT] = [448, 256];
const SCALE = 0.75;
const KERB = 200;
const WALLS = ['#e9c46a', '#d98b6a', '#f1e3cd', '#8fb7a8', '#b8a1c9'];

function box(
  pen: Pen,
  colour: string,
  ...place: [x: number, y: number, width: number, height: number]
): void {
  pen.fillStyle = colour;
  pen.fillRect(...place);
}

function shape(pen: Pen, colour: string, outline: string): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(outline));
}

const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y} a${radius} ${radius} 0 0 0 ${2 * radius} 0 a${radius} ${radius} 0 0 0 ${-2 * radius} 0`;

function paintSky(pen: Pen): void {
  const sky = pen.createLinearGradient(0, 0, 0, KERB);
  sky.addColorStop(0, '#3f7fd0');
  sky.addColorStop(1, '#dcecf7');
  pen.fillStyle = sky;
  pen.fillRect(-WIDTH, 0, 3 * WIDTH, HEIGHT);
  for (const [x, y] of [
    [50, 36],
    [200, 22],
    [400, 48],
  ])
    shape(pen, '#f4f8fc', disc(x - 17, y + 4, 10) + disc(x, y, 15) + disc(x + 18, y + 5, 10));
  shape(pen, '#7c9c86', `M-40 130 Q60 60 170 112 T330 100 T500 120 V${KERB} H-40Z`);
}

function paintBalloon(pen: Pen): void {
  [22, 15, 6].forEach((half, stripe) => {
    shape(
      pen,
      stripe % 2 ? '#ffe08a' : '#7a3fc4',
      `M296 74 L${300 - half} 48 A${half} 22 0 1 1 ${300 + half} 47 L304 74Z`,
    );
  });
  box(pen, '#6b4423', 295, 76, 10, 7);
}

function paintStreet(pen: Pen): void {
  const random = new RandomNumbers(4);
  for (let house = 0, left = -20; left < WIDTH + 20; house++) {
    const [width, top] = [random.next(52, 76), random.next(100, 132)];
    box(pen, WALLS[house % WALLS.length], left, top, width, KERB - top);
    shape(pen, '#7d3b32', `M${left - 2} ${top} l${width / 2 + 2} -16 l${width / 2 + 2} 16Z`);
    for (let y = top + 8; y < KERB - 16; y += 22) {
      for (const x of [0.14, 0.6])
        box(pen, random.next() < 0.3 ? '#fff6c8' : '#33465c', left + x * width, y, 0.26 * width, 13);
    }
    left += width;
  }
  box(pen, '#b9b4aa', -WIDTH, KERB, 3 * WIDTH, 8);
  box(pen, '#4a4d55', -WIDTH, KERB + 8, 3 * WIDTH, HEIGHT);
  for (let x = 0; x < WIDTH + 20; x += 64) box(pen, '#eeeeee', x, 245, 34, 4);
}

function paintBus(pen: Pen): void {
  shape(pen, '#d62828', 'M100 226 V160 q0 -10 10 -10 H280 q14 0 16 16 l3 30 V226Z');
  [
    [108, 34],
    [148, 42],
    [196, 42],
    [244, 16],
    [266, 24],
  ].forEach(([x, width], pane) => {
    box(pen, '#bfe3f2', x, 159, width, pane === 3 ? 58 : 25);
  });
  Object.assign(pen, { fillStyle: 'white', font: 'bold 17px sans-serif' });
  pen.fillText('CITY TOUR', 122, 205);
  for (const x of [134, 276]) {
    shape(pen, '#17181c', disc(x, 226, 14));
    shape(pen, '#c9ccd2', disc(x, 226, 6));
  }
}

/** From back to front, with how far each moves from time 0 to time 1. */
const LAYERS: [paint: (pen: Pen) => void, right: number, down: number][] = [
  [paintSky, -2, 0],
  [paintBalloon, 6, -9],
  [paintStreet, -6, 0],
  [paintBus, 10, 0],
];

export function streetAt(t: number): Pixels {
  const [width, height] = [SCALE * WIDTH, SCALE * HEIGHT];
  const pen = createCanvas(width, height).getContext('2d');
  for (const [paint, right, down] of LAYERS) {
    pen.setTransform(SCALE, 0, 0, SCALE, SCALE * t * right, SCALE * t * down);
    paint(pen);
  }
  return { data: pen.getImageData(0, 0, width, height).data, width, height };
}
