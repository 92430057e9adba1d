import type { Size } from '../settings.js';

export type Vector = readonly [u: number, v: number];

/** One image with interleaved channels: three for colors, or two for a flow. Reads past an edge repeat it. */
export class Image implements Size {
  readonly width: number;
  readonly height: number;

  constructor(
    { width, height }: Size,
    readonly channels: number,
    readonly data: Float32Array | Float64Array = new Float64Array(width * height * channels),
  ) {
    this.width = width;
    this.height = height;
  }

  /** An image whose pixels are given by a function. */
  static of(size: Size, channels: number, pixel: (x: number, y: number) => ArrayLike<number>): Image {
    const image = new Image(size, channels);
    image.eachPixel((x, y) => image.set(x, y, pixel(x, y)));
    return image;
  }

  eachPixel(visit: (x: number, y: number) => void): void {
    for (let y = 0; y < this.height; y++) for (let x = 0; x < this.width; x++) visit(x, y);
  }

  /** Whether a position lies on a pixel. Whole numbers are the pixels' centers. */
  covers(x: number, y: number): boolean {
    return x >= -0.5 && y >= -0.5 && x <= this.width - 0.5 && y <= this.height - 0.5;
  }

  /** Where the nearest pixel begins in `data`. */
  offset(x: number, y: number): number {
    return (clamp(y, 0, this.height - 1) * this.width + clamp(x, 0, this.width - 1)) * this.channels;
  }

  at(x: number, y: number, channel: number): number {
    return this.data[this.offset(x, y) + channel];
  }

  vector(x: number, y: number): Vector {
    const i = this.offset(x, y);
    return [this.data[i], this.data[i + 1]];
  }

  color(x: number, y: number): number[] {
    const i = this.offset(x, y);
    return [this.data[i], this.data[i + 1], this.data[i + 2]];
  }

  set(x: number, y: number, values: ArrayLike<number>): void {
    const i = this.offset(x, y);
    for (let channel = 0; channel < this.channels; channel++) this.data[i + channel] = values[channel];
  }

  bilinear(x: number, y: number, channel: number): number {
    const left = Math.floor(x);
    const top = Math.floor(y);
    if (x === left && y === top) return this.at(left, top, channel);
    const upper = mix(this.at(left, top, channel), this.at(left + 1, top, channel), x - left);
    const lower = mix(this.at(left, top + 1, channel), this.at(left + 1, top + 1, channel), x - left);
    return mix(upper, lower, y - top);
  }
}

export const RGB = [0, 1, 2];

/** The offsets of a pixel, which comes first, and of its eight neighbors. */
// biome-ignore format: The pairs read best on one line.
export const NEIGHBORS: readonly Vector[] = [[0, 0], [1, 0], [-1, 1], [0, 1], [1, 1], [-1, -1], [0, -1], [1, -1], [-1, 0]];

/** The pixels under side × side points that are spread evenly over an image. */
export function lattice({ width, height }: Size, side: number): Vector[] {
  const spread = (length: number): number[] =>
    Array.from({ length: side }, (_, k) => Math.floor(((k + 0.5) * length) / side));
  return spread(height).flatMap((y) => spread(width).map((x): Vector => [x, y]));
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export function mix(a: number, b: number, t: number): number {
  return a + t * (b - a);
}

/** The length of a vector. `Math.hypot` is many times slower. */
export function norm(x: number, y: number, z = 0): number {
  return Math.sqrt(x * x + y * y + z * z);
}

export function distance(a: Vector, b: Vector): number {
  return norm(a[0] - b[0], a[1] - b[1]);
}

export function colorDistance(a: readonly number[], b: readonly number[]): number {
  return norm(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}
