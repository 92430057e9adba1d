import type { Device } from '@ops/core';
import { type Homogenized, type HomogenizeOptions, homogenize } from '@ops/fe-conv';
import { SingleBar } from 'cli-progress';
import type { Cell } from '../scan/volume.js';

export type Problem = HomogenizeOptions & { tolerance: number };

/**
 * Solves with a progress bar. Ctrl-C is left to end the process at once: a handler that aborted the `signal`
 * would wait for the end of an iteration, which on a large scan without a GPU can take a minute.
 */
export async function solve(device: Device, cell: Cell, problem: Problem): Promise<Homogenized> {
  const bar = new SingleBar({
    format: 'solving  [{bar}] iteration {iteration}, residual {residual}',
    barsize: 30,
    // Otherwise the bar turns the terminal's wrapping off, and Ctrl-C would leave it so.
    linewrap: true,
    noTTYOutput: true,
    notTTYSchedule: 10_000,
  });
  const onProgress: Problem['onProgress'] = ({ iteration, residual }) => {
    // The residual falls about geometrically, from 1 to the tolerance.
    const share = Math.log(residual) / Math.log(problem.tolerance);
    bar.update(Math.min(Math.max(share, 0), 1), { iteration, residual: residual.toExponential(1) });
  };
  bar.start(1, 0, { iteration: 0, residual: '-' });
  try {
    return await homogenize({ voxels: device.tensor(cell.voxels, cell.size) }, { ...problem, onProgress });
  } finally {
    bar.stop();
  }
}
