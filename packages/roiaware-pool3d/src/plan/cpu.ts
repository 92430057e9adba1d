import type { Call } from '@ops/core/kernel';
import { memberSearch } from '../geometry/cpu.js';
import type { Rois } from './rois.js';

/** An occupied voxel, with all the points that it holds in ascending order. */
export interface Bin {
  box: number;
  voxel: number;
  held: number[];
}

/** Behind a function, so that the core does not search them for tensors. */
export interface Bins {
  bins(): readonly Bin[];
}

const ascending = (a: number, b: number): number => a - b;

/** By box, then by voxel: the rows of a sparse result. */
export function binsOf(call: Call, source: Rois | Bins): Iterable<Bin> {
  return 'bins' in source ? source.bins() : findBins(call, source);
}

function* findBins(call: Call, { scene, grid }: Rois): Generator<Bin> {
  if (grid.cap === 0) return;
  const eachMember = memberSearch(call, scene, grid.outSize);
  for (let box = 0; box < grid.boxes; box++) {
    const members = new Map<number, number[]>();
    eachMember(box, (point, voxel) => {
      const held = members.get(voxel);
      if (held) held.push(point);
      else members.set(voxel, [point]);
    });
    for (const [voxel, points] of [...members].sort(([a], [b]) => a - b)) {
      yield { box, voxel, held: points.sort(ascending) };
    }
  }
}
