import type { Convention } from './convention.js';

export const OUTSIDE = -1;
const OPENPCDET_MARGIN = 1e-5;

export type Locate = (x: number, y: number, z: number) => number;

/**
 * A function from a point to its voxel in `box`, or OUTSIDE. `round` follows every operation, as float32
 * does upstream: that decides on which side of a face a point falls.
 */
export function locator(
  box: Iterable<number>,
  convention: Convention,
  [sizeX, sizeY, sizeZ]: readonly number[],
  round: (value: number) => number,
): Locate {
  const [cx, cy, cz, dx, dy, dz, yaw] = box;
  const cos = round(Math.cos(yaw));
  const sin = round(Math.sin(yaw));
  const mmcv = convention === 'mmcv';
  const middleZ = mmcv ? round(cz + dz / 2) : cz;
  const between = (offset: number, side: number): boolean =>
    mmcv ? Math.abs(offset) < side / 2 : Math.abs(offset) - side / 2 < OPENPCDET_MARGIN;
  const cellOf = (distance: number, side: number, cells: number): number => {
    const quotient = round(distance / round(side / cells));
    if (Number.isNaN(quotient)) return 0;
    return quotient <= -1 ? cells - 1 : Math.min(Math.abs(Math.trunc(quotient)), cells - 1);
  };

  return (x, y, z) => {
    if (!(Math.abs(round(z - middleZ)) <= dz / 2 && Number.isFinite(z))) return OUTSIDE;
    const ex = round(x - cx);
    const ey = round(y - cy);
    const u = round(round(ex * cos) + round(ey * sin));
    const v = round(round(ey * cos) - round(ex * sin));
    if (!between(u, dx) || !between(v, dy)) return OUTSIDE;
    const height = mmcv ? round(z - cz) : round(round(z - cz) + dz / 2);
    const ix = cellOf(round(u + dx / 2), dx, sizeX);
    const iy = cellOf(round(v + dy / 2), dy, sizeY);
    return (ix * sizeY + iy) * sizeZ + cellOf(height, dz, sizeZ);
  };
}
