import type { Call } from '@ops/core/kernel';

/** `'periodic'`: indices wrap. `'open'`: there is nothing outside the grid, so its surfaces are free. */
export type Boundary = 'periodic' | 'open';

export interface BoundaryOptions {
  /** Default: `'periodic'`. */
  boundary?: Boundary;
}

/** A triple has an entry for each of x, y and z. */
export type Triple = readonly number[];

export const AXES = [0, 1, 2];

/** Corner c of a voxel is the offset with c = x + 2y + 4z. */
export const CORNERS: Triple[] = /* @__PURE__ */ Array.from({ length: 8 }, (_, c) => [
  c & 1,
  (c >> 1) & 1,
  c >> 2,
]);

/** Tap j of a stencil is the offset with `tapOf(offset) = j`. Tap 26 - j is its opposite. */
export const TAPS: Triple[] = /* @__PURE__ */ Array.from({ length: 27 }, (_, j) =>
  [1, 3, 9].map((step) => (Math.floor(j / step) % 3) - 1),
);

export const tapOf = ([x, y, z]: Triple): number => x + 1 + 3 * (y + 1) + 9 * (z + 1);

export const countOf = ([x, y, z]: Triple): number => x * y * z;

export const checkBoundary = (call: Call): Boundary =>
  call.options.choice('boundary', ['periodic', 'open'], 'periodic');

const wrap = (at: number, length: number): number => (at < 0 ? at + length : at < length ? at : at % length);

/** Returns the index of a point at most one period outside the grid, or -1 if there is nothing there. */
export function indexAt(
  size: Triple,
  x: number,
  y: number,
  z: number,
  boundary: Boundary = 'periodic',
): number {
  // Destructuring would run an iterator, and every CPU reference calls this for each neighbour.
  const sizeX = size[0];
  const sizeY = size[1];
  const sizeZ = size[2];
  if (boundary === 'open' && (x < 0 || y < 0 || z < 0 || x >= sizeX || y >= sizeY || z >= sizeZ)) return -1;
  return (wrap(x, sizeX) * sizeY + wrap(y, sizeY)) * sizeZ + wrap(z, sizeZ);
}

/** Visits the points of a grid in memory order. */
export function eachGridPoint(
  [sizeX, sizeY, sizeZ]: Triple,
  visit: (index: number, x: number, y: number, z: number) => void,
): void {
  for (let x = 0, index = 0; x < sizeX; x++) {
    for (let y = 0; y < sizeY; y++) for (let z = 0; z < sizeZ; z++) visit(index++, x, y, z);
  }
}
