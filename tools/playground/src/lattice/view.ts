import { drawSurface } from '@ops/jobs/stiffness/surface';
import { cellOf, forEachVoxel, type Size } from '@ops/synthetic/cell';
import { Figure, INK } from '../drawing/figure.js';
import { Orbit } from '../drawing/orbit.js';
import { drawVoxels, type Voxel } from '../drawing/shapes.js';
import type { Cell, Picture } from './types.js';

const LONGEST_SIDE_DRAWN = 32;
const AXES = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
/** A little over half, so that no seams show. */
const HALVES = AXES.map((axis) => axis.map((value) => 0.52 * value));

const isSolid = ({ size, voxels }: Cell, [x, y, z]: readonly number[]): boolean =>
  [x, y, z].every((index, axis) => index >= 0 && index < size[axis]) &&
  voxels[(x * size[1] + y) * size[2] + z] !== 0;

function coarsen(cell: Cell): Cell {
  const factor = Math.max(Math.max(...cell.size) / LONGEST_SIDE_DRAWN, 1);
  const size = cell.size.map((side) => Math.ceil(side / factor)) as Size;
  return cellOf(size, (...voxel) =>
    isSolid(
      cell,
      voxel.map((index, axis) => Math.floor(((index + 0.5) * cell.size[axis]) / size[axis])),
    ),
  );
}

/** The solid voxels that have a face in the open, round the origin. */
function skinOf(cell: Cell): Voxel[] {
  const skin: Voxel[] = [];
  forEachVoxel(cell.size, (...voxel) => {
    const isOpen = (axis: number): boolean =>
      [-1, 1].some((step) => !isSolid(cell, voxel.with(axis, voxel[axis] + step)));
    if (!isSolid(cell, voxel) || ![0, 1, 2].some(isOpen)) return;
    const centre = voxel.map((index, axis) => index + 0.5 - cell.size[axis] / 2);
    skin.push({ centre, halves: HALVES, hue: 205 - (70 * centre[2]) / cell.size[2] });
  });
  return skin;
}

export function latticeView(parent: HTMLElement): { show(picture: Picture): void } {
  const moduli = new Figure(
    parent,
    "Young's modulus by direction",
    "Distance and colour are Young's modulus E in that direction, in percent of the solid's. Drag to turn.",
  );
  const solid = new Figure(parent, 'The voxels of the cell', 'One cell of the repeating material.');
  const orbit = new Orbit([moduli, solid], 68, 28);

  return {
    show(picture) {
      if ('surface' in picture) {
        const { surface, largest } = picture;
        return moduli.show((sheet) =>
          drawSurface({ ...sheet, ink: INK.text, view: orbit.view }, surface, largest),
        );
      }
      const cell = coarsen(picture.cell);
      const skin = skinOf(cell);
      solid.show((sheet) =>
        drawVoxels(sheet.pen, orbit.camera(sheet, [0, 0, 0], Math.hypot(...cell.size) / 2), skin),
      );
      moduli.show(({ pen, width, height }) => {
        Object.assign(pen, { fillStyle: INK.faint, textAlign: 'center' });
        pen.fillText('The moduli come when the solver is done.', width / 2, height / 2);
      });
    },
  };
}
