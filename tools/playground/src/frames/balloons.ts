// A clip whose motion is known exactly: balloons pass, each in a band of sky that moves with it.
// Nothing hides anything else, which a blend of two warped frames could not undo.
import type { Clip } from './types.js';

type Pen = OffscreenCanvasRenderingContext2D;

interface Band {
  bottom: number;
  /** How far it moves to the right. */
  shift: number;
  balloons: { x: number; colours: [string, string] }[];
}

/** The scene's own units, whatever the size of the frames. */
const [WIDTH, HEIGHT] = [480, 320];
const BANDS: Band[] = [
  {
    bottom: 52,
    shift: -56,
    balloons: [
      { x: 150, colours: ['#ff8a3d', '#fff1dc'] },
      { x: 410, colours: ['#7c4dff', '#e8dcff'] },
    ],
  },
  { bottom: 176, shift: 136, balloons: [{ x: 150, colours: ['#f03030', '#ffd640'] }] },
  { bottom: 252, shift: -96, balloons: [{ x: 390, colours: ['#00a884', '#d9fff0'] }] },
];

function paintHills(pen: Pen): void {
  ['#8a8fb8', '#56688f', '#2c4260'].forEach((colour, ridge) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.moveTo(0, HEIGHT);
    for (let x = 0; x <= WIDTH; x += 2)
      pen.lineTo(x, 270 + 16 * ridge + 11 * Math.sin(x / 55 + 2 * ridge) + 4 * Math.sin(x / 17 + ridge));
    pen.lineTo(WIDTH, HEIGHT);
    pen.fill();
  });
}

function paintBalloon(pen: Pen, x: number, top: number, bottom: number, colours: readonly string[]): void {
  const radius = (bottom - top) / 2.8;
  pen.save();
  pen.transform(radius, 0, 0, radius, x, top + 1.15 * radius);
  [1, 0.72, 0.42, 0.14].forEach((half, stripe) => {
    const [neck, waist, belly] = [0.2, 0.55, 0.87].map((share) => share * half);
    pen.fillStyle = colours[stripe % 2];
    pen.fill(
      new Path2D(
        `M${-neck} 1.25 Q${-waist} .8 ${-belly} .5 A${half} 1 0 1 1 ${belly} .5 Q${waist} .8 ${neck} 1.25Z`,
      ),
    );
  });
  pen.fillStyle = '#6b4423';
  pen.fill(new Path2D('M-.2 1.25 H.2 L.14 1.53 H-.14Z'));
  pen.restore();
}

function frameAt(t: number, scale: number): ImageBitmap {
  const canvas = new OffscreenCanvas(WIDTH * scale, HEIGHT * scale);
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('This browser cannot draw in a worker.');
  pen.scale(scale, scale);
  const sky = pen.createLinearGradient(0, 0, 0, HEIGHT);
  for (const [stop, colour] of ['#27539b', '#8fb8e0', '#ffd9a8'].entries())
    sky.addColorStop(0.42 * stop, colour);
  pen.fillStyle = sky;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  paintHills(pen);
  BANDS.forEach(({ bottom, shift, balloons }, band) => {
    for (const { x, colours } of balloons)
      paintBalloon(pen, x + t * shift, BANDS[band - 1]?.bottom ?? 0, bottom, colours);
  });
  return canvas.transferToImageBitmap();
}

/** `scale` is a multiple of a quarter, so that each band has whole rows. */
export function balloons(scale: number): Clip {
  const [width, height] = [WIDTH * scale, HEIGHT * scale];
  const data = new Float32Array(2 * width * height);
  for (const { bottom, shift } of BANDS.toReversed()) data.fill(shift * scale, 0, bottom * scale * width);
  return { frames: [frameAt(0, scale), frameAt(1, scale)], flow: { data, shape: [1, 2, height, width] } };
}
